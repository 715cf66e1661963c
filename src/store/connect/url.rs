//! Reading a database URL as libpq does. The driver knows one host and ignores what it does not
//! understand, so every parameter is honoured, harmless, or refused by name.
//!
//! No message repeats a value, since the URL may hold a password.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::percent_decode_str;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::form_urlencoded;

const FORM: &str = "the database URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME";

/// The parameters that libpq also takes from the environment, where the driver would not notice a
/// value that it cannot honour.
const VARIABLES: [(&str, &str); 11] = [
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcrl", "PGSSLCRL"),
    ("sslcrldir", "PGSSLCRLDIR"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("gssencmode", "PGGSSENCMODE"),
    ("require_auth", "PGREQUIREAUTH"),
    ("requirepeer", "PGREQUIREPEER"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
];

type Parameters = BTreeMap<String, String>;

/// The servers that `url` names, in its order.
pub(crate) fn parse(url: &str) -> Result<Vec<PgConnectOptions>> {
    let mut parameters: Parameters = (VARIABLES.iter())
        .filter_map(|&(name, variable)| Some((name.into(), std::env::var(variable).ok()?)))
        .collect();
    if let Some(file) = std::env::home_dir().map(|home| home.join(".postgresql/root.crt"))
        && file.exists()
    {
        parameters.entry("sslrootcert".into()).or_insert(file.display().to_string());
    }
    parse_with(url, parameters)
}

fn parse_with(url: &str, mut parameters: Parameters) -> Result<Vec<PgConnectOptions>> {
    let rest =
        url.strip_prefix("postgres://").or(url.strip_prefix("postgresql://")).context(FORM)?;
    let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (authority, name) = rest.split_once('/').unwrap_or((rest, ""));
    let (login, hosts) = authority.rsplit_once('@').unwrap_or(("", authority));
    let (user, password) = login.split_once(':').unwrap_or((login, ""));
    let (hosts, ports): (Vec<_>, Vec<_>) = hosts.split(',').map(host_and_port).unzip();
    ensure!(ports.iter().all(|port| port.is_empty() || port.parse::<u16>().is_ok()), FORM);

    let (hosts, ports) = (hosts.join(","), ports.join(","));
    let parts = [
        ("user", user),
        ("password", password),
        ("dbname", name),
        ("host", &hosts),
        ("port", &ports),
    ];
    for (name, value) in parts {
        parameters
            .insert(name.into(), percent_decode_str(value).decode_utf8().context(FORM)?.into());
    }
    parameters.extend(
        form_urlencoded::parse(query.as_bytes())
            .map(|(name, value)| (libpq_name(&name).into(), value.into())),
    );
    parameters.retain(|_, value| !value.is_empty());

    let (mode, root) = (parameters.remove("sslmode"), parameters.remove("sslrootcert"));
    let mode = ssl_mode(mode.as_deref(), root.as_deref())?;
    let places = places(&mut parameters)?;
    let mut shared = form_urlencoded::Serializer::new(String::new());
    for (name, value) in &parameters {
        if is_for_the_driver(name, value)? {
            shared.append_pair(name, value);
        }
    }
    let shared = shared.finish();
    let server = |place: &String| {
        let options: PgConnectOptions =
            format!("postgres://?{shared}&{place}").parse().ok().context(FORM)?;
        Ok(match root.as_deref() {
            Some("system") => options.ssl_mode(mode).ssl_root_cert_from_pem(Vec::new()),
            Some(file) => options.ssl_mode(mode).ssl_root_cert(file),
            None => options.ssl_mode(mode),
        })
    };
    places.iter().map(server).collect()
}

fn host_and_port(text: &str) -> (&str, &str) {
    match text.strip_prefix('[').and_then(|text| text.split_once(']')) {
        Some((address, port)) => (address, port.trim_start_matches(':')),
        None => text.split_once(':').unwrap_or((text, "")),
    }
}

/// The driver has other spellings for some.
fn libpq_name(name: &str) -> &str {
    match name {
        "ssl-mode" => "sslmode",
        "ssl-root-cert" | "ssl-ca" => "sslrootcert",
        "ssl-cert" => "sslcert",
        "ssl-key" => "sslkey",
        name => name,
    }
}

/// Takes out the lists of hosts and ports, and gives a query string for each server.
fn places(parameters: &mut Parameters) -> Result<Vec<String>> {
    let lists = ["host", "hostaddr", "port"]
        .map(|name| (name, parameters.remove(name).unwrap_or_default()));
    let lists = lists.each_ref().map(|(name, list)| (*name, list.split(',').collect::<Vec<_>>()));
    let servers = lists[0].1.len().max(lists[1].1.len());
    let mut places = vec![Vec::new(); servers];
    for (name, list) in lists {
        ensure!(
            [1, servers].contains(&list.len()),
            "the database URL needs one `{name}` for each server"
        );
        let values = places.iter_mut().zip(list.into_iter().cycle());
        values
            .filter(|(_, value)| !value.is_empty())
            .for_each(|(place, value)| place.push((name, value)));
    }
    Ok(places.iter().map(serde_urlencoded::to_string).collect::<Result<_, _>>()?)
}

/// The driver trusts the system's authorities besides any in `sslrootcert`, so a certificate proves
/// little unless its name is checked too.
fn ssl_mode(mode: Option<&str>, root: Option<&str>) -> Result<PgSslMode> {
    let mode = mode.map(str::parse).transpose().ok().context(
        "the database's `sslmode` must be disable, allow, prefer, require, verify-ca or verify-full",
    )?;
    Ok(match (mode, root) {
        (None | Some(PgSslMode::VerifyFull), Some("system")) => PgSslMode::VerifyFull,
        (_, Some("system")) => {
            bail!("the database's `sslrootcert=system` needs `sslmode=verify-full`")
        }
        (Some(PgSslMode::Require), Some(_)) => PgSslMode::VerifyFull,
        (Some(PgSslMode::VerifyCa), None) => {
            bail!(
                "the database's `sslmode=verify-ca` needs `sslrootcert`; or use `sslmode=verify-full`"
            )
        }
        (Some(PgSslMode::VerifyCa), Some(_)) => {
            tracing::warn!(
                "`sslmode=verify-ca` takes a certificate from any authority that this system trusts, \
                 not only from `sslrootcert`; use `sslmode=verify-full`"
            );
            PgSslMode::VerifyCa
        }
        (mode, _) => mode.unwrap_or_default(),
    })
}

/// False for one that it does no harm to ignore.
fn is_for_the_driver(name: &str, value: &str) -> Result<bool> {
    let allowed: &[&str] = match name {
        "user"
        | "password"
        | "dbname"
        | "options"
        | "sslcert"
        | "sslkey"
        | "statement-cache-capacity" => {
            return Ok(true);
        }
        _ if name.starts_with("options[") => return Ok(true),
        "application_name"
        | "fallback_application_name"
        | "client_encoding"
        | "connect_timeout"
        | "tcp_user_timeout"
        | "keepalives"
        | "keepalives_idle"
        | "keepalives_interval"
        | "keepalives_count"
        | "load_balance_hosts"
        | "sslcompression"
        | "sslsni"
        | "sslpassword"
        | "krbsrvname"
        | "gsslib" => return Ok(false),
        // Every node writes, so it always looks for the primary.
        "target_session_attrs" => &["any", "read-write", "primary"],
        "channel_binding" | "gssencmode" => &["disable", "prefer"],
        "sslnegotiation" => &["postgres"],
        "ssl_min_protocol_version" => &["TLSv1", "TLSv1.1", "TLSv1.2"],
        _ => {
            bail!("the database parameter `{name}` is misspelt, or is one that tikis cannot honour")
        }
    };
    ensure!(
        allowed.contains(&value),
        "tikis can honour the database parameter `{name}` only as {}",
        allowed.join(" or ")
    );
    Ok(false)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(url: &str) -> Result<Vec<PgConnectOptions>> {
        parse_with(url, Parameters::new())
    }

    #[test]
    fn several_hosts_are_read_in_either_of_libpqs_forms() {
        for url in [
            "postgres://m%40e:p%2Fw@one:5433,[::1]:5434/my%20db?target_session_attrs=read-write",
            "postgresql:///my%20db?host=one,::1&port=5433,5434&user=m@e",
        ] {
            let servers = parse(url).expect(url);
            let read: Vec<_> = (servers.iter())
                .map(|it| (it.get_host(), it.get_port(), it.get_username(), it.get_database()))
                .collect();
            assert_eq!(
                read,
                [("one", 5433, "m@e", Some("my db")), ("::1", 5434, "m@e", Some("my db"))]
            );
        }
    }

    #[test]
    fn what_would_weaken_security_is_refused_by_name() {
        for (query, name) in [
            ("sslmod=require", "`sslmod`"),
            ("ssl_mode=require", "`ssl_mode`"),
            ("sslmode=requre", "`sslmode`"),
            ("sslmode=verify-ca", "`sslrootcert`"),
            ("sslmode=require&sslrootcert=system", "`sslrootcert=system`"),
            ("channel_binding=require", "`channel_binding`"),
            ("gssencmode=require", "`gssencmode`"),
            ("require_auth=scram-sha-256", "`require_auth`"),
            ("sslcrl=revoked.crl", "`sslcrl`"),
            ("ssl_min_protocol_version=TLSv1.3", "`ssl_min_protocol_version`"),
            ("target_session_attrs=standby", "`target_session_attrs`"),
            ("port=1,2", "`port`"),
        ] {
            let said = parse(&format!("postgres://me:hunter2@db/tikis?{query}"))
                .expect_err(query)
                .to_string();
            assert!(said.contains(name) && !said.contains("hunter2"), "{said}");
        }
        assert_eq!(parse("postgres://me:hunter?2@db").expect_err("a bare ?").to_string(), FORM);
    }

    #[test]
    fn a_root_certificate_is_checked_wherever_libpq_would_insist_on_it() {
        for query in [
            "sslrootcert=system",
            "sslmode=require&sslrootcert=ca.crt",
            "ssl-mode=require&ssl-ca=ca.crt",
        ] {
            let servers =
                parse(&format!("postgres://db?{query}&channel_binding=prefer")).expect(query);
            assert!(matches!(servers[0].get_ssl_mode(), PgSslMode::VerifyFull), "{query}");
        }
    }
}
