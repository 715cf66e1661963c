//! What the commands that read records share: their input, their output and their exit codes.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, BufRead, BufReader, BufWriter, Read, StdoutLock, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    vec,
};

use anyhow::Context;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::IgnoredAny;

use crate::domain::record::{MAX_BYTES, Problem, Unverified, plain};

/// The endings of files that hold a record on each line.
const NDJSON: [&str; 2] = ["ndjson", "jsonl"];

/// What a file turned out to be. Of several, the worst is the exit code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    Valid = 0,
    Invalid = 1,
    Unreadable = 2,
}

impl Verdict {
    pub(super) fn of(problem: &Problem) -> Self {
        if problem.needs_upgrade() { Self::Unreadable } else { Self::Invalid }
    }
}

impl From<Verdict> for ExitCode {
    fn from(verdict: Verdict) -> Self {
        Self::from(verdict as u8)
    }
}

/// A record, or why it cannot be read.
pub(super) struct Found {
    /// Its file, and its line if the file has several records. Safe to print.
    pub(super) name: String,
    pub(super) record: anyhow::Result<Unverified>,
}

/// A [`Found`] that has yet to be parsed.
pub(super) struct Unparsed {
    name: String,
    bytes: anyhow::Result<Vec<u8>>,
}

impl Unparsed {
    pub(super) fn parse(self) -> Found {
        let record = self.bytes.and_then(|bytes| Ok(Unverified::read(bytes.trim_ascii_end())?));
        Found { name: self.name, record: record.context("unreadable") }
    }
}

/// The records in some files and folders, read one at a time. A file holds one record, or one on
/// each line, and `-` is standard input.
pub(super) struct Records {
    files: vec::IntoIter<(String, anyhow::Result<PathBuf>)>,
    open: Option<RecordFile>,
}

impl Records {
    pub(super) fn at(paths: &[PathBuf]) -> impl Iterator<Item = Found> + use<> {
        Self::unparsed(paths).map(Unparsed::parse)
    }

    pub(super) fn unparsed(paths: &[PathBuf]) -> Self {
        let files = paths.iter().flat_map(|path| match files_at(path) {
            Ok(files) => files.into_iter().map(|file| (name(&file), Ok(file))).collect(),
            Err(error) => vec![(name(path), Err(error))],
        });
        Self { files: files.collect::<Vec<_>>().into_iter(), open: None }
    }
}

impl Iterator for Records {
    type Item = Unparsed;

    fn next(&mut self) -> Option<Unparsed> {
        if let Some(unparsed) = self.open.as_mut().and_then(RecordFile::next) {
            return Some(unparsed);
        }
        let (name, path) = self.files.next()?;
        match path.and_then(|path| Ok(RecordFile::open(&path)?)) {
            Ok(file) => self.open.insert(file).next(),
            Err(error) => Some(Unparsed { name, bytes: Err(error) }),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.files.len(), None)
    }
}

/// A folder's files of records, or else the path itself.
fn files_at(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if path == "-" || !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let files = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
    let mut files = files.collect::<io::Result<Vec<_>>>()?;
    // macOS leaves a hidden `._` file beside each one that it copies.
    let is_hidden =
        |file: &Path| file.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
    files.retain(|file| (ends_in(file, &["json"]) || ends_in(file, &NDJSON)) && !is_hidden(file));
    anyhow::ensure!(!files.is_empty(), "the folder has no .json, .ndjson or .jsonl file");
    files.sort();
    Ok(files)
}

fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// One file. It gives at least one item, even if it is empty.
struct RecordFile {
    name: String,
    /// As UTF-8. `None` once it has been read to its end.
    text: Option<Box<dyn BufRead + Send>>,
    has_a_record_a_line: bool,
    lines_read: usize,
}

impl RecordFile {
    fn open(path: &Path) -> io::Result<Self> {
        let bytes: Box<dyn Read + Send> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Ok(Self {
            name: name(path),
            text: Some(Box::new(BufReader::new(text))),
            has_a_record_a_line: ends_in(path, &NDJSON),
            lines_read: 0,
        })
    }

    fn next(&mut self) -> Option<Unparsed> {
        let text = self.text.take()?;
        let read = self.read(text);
        Some(read.unwrap_or_else(|it| Unparsed { name: self.name.clone(), bytes: Err(it.into()) }))
    }

    /// Keeps `text` if it has more records.
    fn read(&mut self, mut text: Box<dyn BufRead + Send>) -> io::Result<Unparsed> {
        // One byte past the limit is enough to refuse a stream, whose size is not known beforehand.
        const MOST: u64 = MAX_BYTES as u64 + 1;
        let (is_first, mut bytes) = (self.lines_read == 0, Vec::new());
        let line = self.lines_read + skip_blanks(&mut text)? + 1;
        text.by_ref().take(MOST).read_until(b'\n', &mut bytes)?;
        // Before `is_whole`, which takes a pass over the line, and matters only if more follows.
        if is_first && text.fill_buf()?.is_empty() {
            return Ok(Unparsed { name: self.name.clone(), bytes: Ok(bytes) });
        }
        let is_whole = || serde_json::from_slice::<IgnoredAny>(&bytes).is_ok();
        self.has_a_record_a_line = self.has_a_record_a_line || is_whole();
        if !self.has_a_record_a_line {
            text.take(MOST - bytes.len() as u64).read_to_end(&mut bytes)?;
        } else {
            if !bytes.ends_with(b"\n") && bytes.len() > MAX_BYTES {
                text.skip_until(b'\n')?;
            }
            self.lines_read = line + skip_blanks(&mut text)?;
            self.text = (!text.fill_buf()?.is_empty()).then_some(text);
        }
        let is_alone = is_first && self.text.is_none();
        let name = if is_alone { self.name.clone() } else { format!("{}:{line}", self.name) };
        Ok(Unparsed { name, bytes: Ok(bytes) })
    }
}

/// Passes over white space, and gives the number of lines that it ended.
fn skip_blanks(text: &mut impl BufRead) -> io::Result<usize> {
    let mut lines = 0;
    while let Some(&blank) = text.fill_buf()?.first().filter(|it| it.is_ascii_whitespace()) {
        lines += usize::from(blank == b'\n');
        text.consume(1);
    }
    Ok(lines)
}

/// What to call a file. Its name may be a stranger's too.
pub(super) fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { plain(&path.to_string_lossy(), 4096) }
}

/// Says on standard error what is wrong with a file. Unlike `eprintln!`, it cannot panic.
pub(super) fn complain(name: &str, complaint: impl Display) {
    let _ = writeln!(io::stderr(), "{name}: {complaint:#}");
}

/// Writes to standard output. A reader that has left, as `head` does, is no error.
pub(super) fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>,
) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output"),
    }
}
