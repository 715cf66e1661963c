//! The mailbox folder that replies come to, and a connection to it.

mod fetching;
mod retrying;

use std::{fmt, sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow, bail};
use async_imap::{Client, Session, types::UnsolicitedResponse};
use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use futures_util::TryStreamExt;
use rustls_platform_verifier::ConfigVerifierExt;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
};
use tokio_rustls::{TlsConnector, rustls::ClientConfig};

use super::{read::MAX_READ, server_url::ServerUrl};
use crate::domain::log::Timestamp;

const SHAPE: &str = "imaps://USER:PASSWORD@HOST or imaps://USER:PASSWORD@HOST/FOLDER";
const TIMEOUT: Duration = Duration::from_secs(60);
/// Far below the 29 minutes that servers allow: it also finds a dead connection.
const IDLE_FOR: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_secs(5);

pub(super) struct Folder {
    host: String,
    port: u16,
    tls: Option<TlsConnector>,
    user: String,
    password: String,
    name: String,
}

trait Stream: AsyncRead + AsyncWrite + Unpin + Send + fmt::Debug {}
impl<S: AsyncRead + AsyncWrite + Unpin + Send + fmt::Debug> Stream for S {}

/// A connection with the folder selected.
pub(super) struct Connection {
    session: Session<Box<dyn Stream>>,
    uid_validity: u32,
    can_idle: bool,
}

impl Folder {
    pub(super) fn new(url: &str) -> Result<Self> {
        let url = ServerUrl::parse(url, SHAPE)?;
        let (port, tls) = match &*url.scheme {
            "imaps" => (993, Some(Arc::new(ClientConfig::with_platform_verifier()?).into())),
            "imap" if url.is_loopback() => (143, None),
            "imap" => bail!("imap:// is not encrypted, so it is only for loopback. Use imaps://"),
            _ => bail!("it must look like {SHAPE}"),
        };
        let (user, password) = url.login.with_context(|| format!("it must look like {SHAPE}"))?;
        let name = if url.path.is_empty() { "INBOX".into() } else { url.path };
        Ok(Self { host: url.host, port: url.port.unwrap_or(port), tls, user, password, name })
    }

    pub(super) async fn open(&self) -> Result<Connection> {
        let client = in_time(self.connect()).await;
        let client = client.with_context(|| {
            format!("cannot connect to the IMAP server {}:{}", self.host, self.port)
        })?;
        let log_in =
            async { client.login(&self.user, &self.password).await.map_err(|(error, _)| error) };
        let mut session = in_time(log_in).await.context("cannot log in to the IMAP server")?;
        let can_idle = in_time(session.capabilities()).await?.has_str("IDLE");
        let selected = in_time(session.select(modified_utf7(&self.name))).await;
        let selected =
            selected.with_context(|| format!("cannot open the IMAP folder {}", self.name))?;
        let uid_validity = selected.uid_validity.context("the IMAP server gave no UIDVALIDITY")?;
        Ok(Connection { session, uid_validity, can_idle })
    }

    async fn connect(&self) -> Result<Client<Box<dyn Stream>>> {
        let tcp = TcpStream::connect((&*self.host, self.port)).await?;
        let stream: Box<dyn Stream> = match &self.tls {
            Some(tls) => Box::new(tls.connect(self.host.clone().try_into()?, tcp).await?),
            None => Box::new(tcp),
        };
        let mut client = Client::new(stream);
        client.read_response().await?.context("it hung up without a greeting")?;
        Ok(client)
    }
}

/// Without the password.
impl fmt::Display for Folder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} at {}:{}", self.name, self.user, self.host, self.port)
    }
}

impl Connection {
    /// The messages after `uid` that have come since about `since`, in order.
    pub(super) async fn uids_after(&mut self, uid: u32, since: Timestamp) -> Result<Vec<u32>> {
        // The library gives an empty list for a search on a connection that has ended.
        in_time(self.session.noop()).await?;
        self.has_news();
        // The server's days are in its own time zone.
        let day = (since.to_utc() - chrono::Days::new(2)).format("%d-%b-%Y");
        let query = format!("UID {}:* SINCE {day}", uid.saturating_add(1));
        // `*` is the last message, even if that is before the start of the range.
        let found = in_time(self.session.uid_search(query)).await?;
        let mut uids: Vec<u32> = found.into_iter().filter(|&found| found > uid).collect();
        uids.sort_unstable();
        Ok(uids)
    }

    /// As much of a message as is ever read. It stays unread.
    ///
    /// A server that cannot read a message may hang up, so after an error the connection is spent.
    pub(super) async fn peek(&mut self, uid: u32) -> Result<Vec<u8>> {
        let query = format!("BODY.PEEK[]<0.{MAX_READ}>");
        let fetch =
            async { self.session.uid_fetch(uid.to_string(), query).await?.try_collect().await };
        let fetched: Vec<_> = in_time(fetch).await?;
        // The library gives an empty list for a refusal, and for a connection that has ended.
        let raw = fetched.iter().find_map(|fetch| fetch.body()).filter(|raw| !raw.is_empty());
        Ok(raw.context("the IMAP server did not give the message")?.to_vec())
    }

    async fn mark_read(&mut self, uid: u32) -> Result<()> {
        let store = async {
            self.session
                .uid_store(uid.to_string(), r"+FLAGS.SILENT (\Seen)")
                .await?
                .try_collect::<Vec<_>>()
                .await
        };
        in_time(store).await.map(drop)
    }

    /// Waits until there may be a new message.
    async fn wait(self) -> Result<Self> {
        if self.has_news() {
            return Ok(self);
        }
        if !self.can_idle {
            tokio::time::sleep(POLL).await;
            return Ok(self);
        }
        let notifications = self.session.unsolicited_responses.clone();
        let mut idle = self.session.idle();
        in_time(idle.init()).await?;
        // A server may tell of a message before it agrees to idle.
        if notifications.is_empty() {
            let (news, _interrupt) = idle.wait();
            tokio::time::timeout(IDLE_FOR, news).await.ok().transpose()?;
        }
        Ok(Self { session: in_time(idle.done()).await?, ..self })
    }

    /// Whether the server has told of a new message since this was last asked.
    fn has_news(&self) -> bool {
        let told = std::iter::from_fn(|| self.session.unsolicited_responses.try_recv().ok());
        told.filter(|news| matches!(news, UnsolicitedResponse::Exists(_))).count() > 0
    }
}

async fn in_time<T, E: Into<anyhow::Error>>(work: impl Future<Output = Result<T, E>>) -> Result<T> {
    let done = tokio::time::timeout(TIMEOUT, work).await;
    done.map_err(|_| anyhow!("no answer in {} s", TIMEOUT.as_secs()))?
        .map_err(|error| in_words(error.into()))
}

/// The library gives a refusal as debug output, with the server's own words in quotes.
fn in_words(error: anyhow::Error) -> anyhow::Error {
    let words = match error.downcast_ref() {
        Some(async_imap::error::Error::No(debug) | async_imap::error::Error::Bad(debug)) => {
            debug.split_once('"').and_then(|(_, rest)| Some(rest.rsplit_once('"')?.0.to_owned()))
        }
        // What follows is all that it could not parse, which may be somebody's mail.
        Some(async_imap::error::Error::Io(cause))
            if cause.to_string().contains("during parsing") =>
        {
            Some("the IMAP server's answer could not be parsed".into())
        }
        _ => None,
    };
    words.map_or(error, anyhow::Error::msg)
}

/// A folder's name as IMAP has it (RFC 3501, section 5.1.3).
fn modified_utf7(name: &str) -> String {
    const BASE64: GeneralPurpose = GeneralPurpose::new(&alphabet::IMAP_MUTF7, NO_PAD);
    let letters: Vec<char> = name.chars().collect();
    let encoded = |run: &[char]| match String::from_iter(run) {
        run if run.is_ascii() => run.replace('&', "&-"),
        run => format!(
            "&{}-",
            BASE64.encode(run.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>())
        ),
    };
    letters.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).map(encoded).collect()
}
