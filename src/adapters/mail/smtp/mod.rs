//! Sending one message, a step at a time, so that a failure says whose fault it is.

mod failure;

use std::{fmt, time::Duration};

use anyhow::{Result, bail};
use lettre::{
    Address, Message,
    transport::smtp::{
        self,
        authentication::{Credentials, DEFAULT_MECHANISMS},
        client::{AsyncSmtpConnection, TlsParameters},
        commands::{Data, Mail, Rcpt},
        extension::{ClientId, Extension, MailBodyParameter, MailParameter},
    },
};

use self::failure::{Failure, Step};
use super::server_url::ServerUrl;

const SHAPE: &str = "smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST:587 or smtp://HOST:PORT";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
/// RFC 5321, section 4.5.3.2. A relay that is given less may deliver a mail that counts as failed.
const COMMAND_TIMEOUT: Duration = Duration::from_secs(5 * 60);
const MESSAGE_TIMEOUT: Duration = Duration::from_secs(10 * 60);
const QUIT_TIMEOUT: Duration = Duration::from_secs(1);

/// The server that takes all of our mail.
pub(super) struct Relay {
    host: String,
    port: u16,
    hello: ClientId,
    credentials: Option<Credentials>,
    encryption: Encryption,
}

enum Encryption {
    Implicit(TlsParameters),
    StartTls(TlsParameters),
    StartTlsIfOffered(TlsParameters),
    Never,
}

/// With its domain in ASCII, which every relay takes.
pub(super) fn address(text: &str) -> Option<Address> {
    let (user, domain) = text.rsplit_once('@')?;
    if domain.is_ascii() {
        return text.parse().ok();
    }
    Address::new(user, url::Host::parse(domain).ok()?.to_string()).ok()
}

impl Relay {
    /// It is greeted as `domain`, unless the URL has another name as its path.
    pub(super) fn new(url: &str, domain: &str) -> Result<Self> {
        let url = ServerUrl::parse(url, SHAPE)?;
        let verified = || TlsParameters::new(url.host.clone());
        let tls = url.query.iter().find(|(name, _)| name == "tls").map(|(_, value)| &**value);
        let (port, encryption) = match (&*url.scheme, tls) {
            ("smtps", _) => (465, Encryption::Implicit(verified()?)),
            ("smtp", Some("required")) => (587, Encryption::StartTls(verified()?)),
            ("smtp", Some("opportunistic")) => (587, Encryption::StartTlsIfOffered(verified()?)),
            ("smtp", Some("none")) => (25, Encryption::Never),
            ("smtp", Some(_)) => bail!("`tls` must be required, opportunistic or none"),
            ("smtp", None) if url.login.is_some() && !url.is_loopback() => {
                (25, Encryption::StartTls(verified()?))
            }
            // As between mail servers (RFC 7435): a local relay's certificate is seldom valid, and
            // the only other choice is no encryption at all.
            ("smtp", None) => {
                let any =
                    TlsParameters::builder(url.host.clone()).dangerous_accept_invalid_certs(true);
                (25, Encryption::StartTlsIfOffered(any.build()?))
            }
            _ => bail!("it must look like {SHAPE}"),
        };
        Ok(Self {
            host: url.host,
            port: url.port.unwrap_or(port),
            hello: ClientId::Domain(if url.path.is_empty() { domain.into() } else { url.path }),
            credentials: url.login.map(|(user, password)| Credentials::new(user, password)),
            encryption,
        })
    }

    pub(super) async fn send(&self, message: &Message) -> Result<(), Failure> {
        let mut connection = self.open().await?;
        let sent = submit(&mut connection, message).await;
        let _ = tokio::time::timeout(QUIT_TIMEOUT, connection.quit()).await;
        sent
    }

    /// Connects, encrypts and logs in.
    pub(super) async fn open(&self) -> Result<AsyncSmtpConnection, Failure> {
        let implicit = match &self.encryption {
            Encryption::Implicit(tls) => Some(tls.clone()),
            _ => None,
        };
        let server = (&*self.host, self.port);
        let connect = AsyncSmtpConnection::connect_tokio1(
            server,
            Some(CONNECT_TIMEOUT),
            &self.hello,
            implicit,
            None,
        );
        let mut connection = Step::Connect.within(COMMAND_TIMEOUT, connect).await?;
        match &self.encryption {
            Encryption::StartTls(tls) | Encryption::StartTlsIfOffered(tls)
                if connection.can_starttls() =>
            {
                Step::Encrypt
                    .within(COMMAND_TIMEOUT, connection.starttls(tls.clone(), &self.hello))
                    .await?;
            }
            Encryption::StartTls(_) => {
                return Err(Step::Encrypt.failed(
                    "it does not offer STARTTLS. Use smtps://, or end the URL with ?tls=none to send \
                     the password and the mail unencrypted",
                ));
            }
            _ => {}
        }
        if let Some(credentials) = &self.credentials {
            Step::LogIn
                .within(COMMAND_TIMEOUT, connection.auth(DEFAULT_MECHANISMS, credentials))
                .await?;
        }
        Ok(connection)
    }
}

async fn submit(connection: &mut AsyncSmtpConnection, message: &Message) -> Result<(), Failure> {
    let (envelope, raw) = (message.envelope(), message.formatted());
    let mut parameters = Vec::new();
    // Bodies and subjects are encoded, so only an address can be other than ASCII.
    if !raw.is_ascii() {
        if !connection.server_info().supports_feature(Extension::SmtpUtfEight) {
            return Err(Failure::needs_smtputf8());
        }
        parameters =
            vec![MailParameter::SmtpUtfEight, MailParameter::Body(MailBodyParameter::EightBitMime)];
    }
    let from = Mail::new(envelope.from().cloned(), parameters);
    Step::Sender.within(COMMAND_TIMEOUT, connection.command(from)).await?;
    for to in envelope.to() {
        let to = Rcpt::new(to.clone(), Vec::new());
        Step::Recipient.within(COMMAND_TIMEOUT, connection.command(to)).await?;
    }
    Step::Message.within(COMMAND_TIMEOUT, connection.command(Data)).await?;
    Step::Message.within(MESSAGE_TIMEOUT, connection.message(&raw)).await.map(drop)
}

impl Step {
    async fn within<T>(
        self,
        limit: Duration,
        work: impl Future<Output = Result<T, smtp::Error>>,
    ) -> Result<T, Failure> {
        match tokio::time::timeout(limit, work).await {
            Ok(done) => done.map_err(|error| Failure::of(self, &error)),
            Err(_) => Err(self.failed(format!("no answer in {} minutes", limit.as_secs() / 60))),
        }
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.host, self.port)
    }
}
