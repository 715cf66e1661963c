//! A wall clock that a test can set, for real programs, by libfaketime.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use tokio::process::Command;

pub struct FakeTime(PathBuf);

impl FakeTime {
    /// It starts at the true time.
    pub fn in_folder(folder: &Path) -> Self {
        // Postgres may run as another account.
        fs::set_permissions(folder, fs::Permissions::from_mode(0o755)).unwrap();
        let clock = Self(folder.join("faketime"));
        clock.set("+0");
        clock
    }

    /// Such as `+1y` or `-2h`. Programs see it within a second or two.
    pub fn set(&self, offset: &str) {
        let draft = self.0.with_extension("new");
        fs::write(&draft, offset).unwrap();
        fs::rename(draft, &self.0).unwrap();
    }

    /// The programs that `command` starts get it too. Their monotonic clocks stay true.
    pub fn apply<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        let library = std::process::Command::new("faketime")
            .args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"])
            .output();
        let library = library.expect("faketime is missing; scripts/test installs it").stdout;
        command
            .env("LD_PRELOAD", String::from_utf8(library).unwrap().trim())
            .env("FAKETIME_TIMESTAMP_FILE", &self.0)
            .env("FAKETIME_CACHE_DURATION", "1")
            .env("FAKETIME_DONT_FAKE_MONOTONIC", "1")
    }
}
