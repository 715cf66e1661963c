use std::path::PathBuf;

use tempfile::TempDir;
use tokio::process::Command;

use super::run;

/// A self-signed certificate for this machine. A program trusts it if `SSL_CERT_FILE` names it.
pub struct Certificate {
    pub file: PathBuf,
    pub key: PathBuf,
    _folder: TempDir,
}

impl Certificate {
    pub async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test \
                       -keyout key.pem -out certificate.pem -addext basicConstraints=CA:FALSE \
                       -addext subjectAltName=IP:127.0.0.1,IP:0.0.0.0";
        run(Command::new("openssl").args(request.split(' ')).current_dir(&folder))
            .await
            .expect(0, "");
        let [file, key] = ["certificate.pem", "key.pem"].map(|name| folder.path().join(name));
        Self { file, key, _folder: folder }
    }
}
