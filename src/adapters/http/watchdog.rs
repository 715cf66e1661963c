//! Closing connections that dawdle between one request and the next.
//!
//! actix would wait for ever for an answer to be read, or for the rest of a chunked body that has
//! been refused.

use std::{
    any::Any,
    cell::Cell,
    os::fd::{AsRawFd, RawFd},
    rc::{Rc, Weak},
    time::Duration,
};

use actix_web::{
    body::{BodySize, MessageBody},
    dev::{Extensions, ServiceRequest, ServiceResponse},
    middleware::Next,
    rt::{self, time::Instant},
};
use nix::sys::socket::{Shutdown, SockaddrStorage, getpeername, shutdown};

/// The time from an answer to the next request, besides the time to read the answer.
const ALLOWANCE: Duration = Duration::from_secs(15);
const SLOWEST_BYTES_A_SECOND: u64 = 10_000;

pub(super) struct Watchdog {
    /// Not a handle of its own, which would halve the number of connections that a node can hold.
    socket: RawFd,
    peer: SockaddrStorage,
    /// `None` while a request is being handled, which has limits of its own.
    due: Cell<Option<Instant>>,
}

impl Watchdog {
    /// It lives as long as the connection's data does.
    pub(super) fn attach(connection: &dyn Any, data: &mut Extensions) {
        let socket = connection.downcast_ref::<rt::net::TcpStream>();
        if let Some(socket) = socket.map(AsRawFd::as_raw_fd)
            && let Ok(peer) = getpeername(socket)
        {
            let due = Cell::new(Some(Instant::now() + ALLOWANCE));
            let watchdog = Rc::new(Self { socket, peer, due });
            rt::spawn(watch(Rc::downgrade(&watchdog)));
            data.insert(watchdog);
        }
    }

    /// Rests while a request is handled, and then times what follows its answer.
    pub(super) async fn around<B: MessageBody>(
        request: ServiceRequest,
        next: Next<B>,
    ) -> actix_web::Result<ServiceResponse<B>> {
        let watchdog = request.conn_data::<Rc<Self>>().cloned();
        watchdog.as_ref().inspect(|watchdog| watchdog.due.set(None));
        let answer = next.call(request).await;
        let reading = match answer.as_ref().map(|answer| answer.response().body().size()) {
            Ok(BodySize::Sized(bytes)) => Duration::from_secs(bytes / SLOWEST_BYTES_A_SECOND),
            _ => Duration::ZERO,
        };
        watchdog.inspect(|watchdog| watchdog.due.set(Some(Instant::now() + ALLOWANCE + reading)));
        answer
    }

    fn hang_up(&self) {
        // A write can outlive its connection and keep this alive, and by then the number may be
        // another socket's. If it is still ours, only this thread could close it.
        if getpeername(self.socket) == Ok(self.peer) {
            let _ = shutdown(self.socket, Shutdown::Both);
        }
    }
}

async fn watch(watchdog: Weak<Watchdog>) {
    while let Some(due) = watchdog.upgrade().map(|watchdog| watchdog.due.get()) {
        let now = Instant::now();
        if due.is_some_and(|due| due <= now) {
            watchdog.upgrade().inspect(|watchdog| watchdog.hang_up());
            return;
        }
        let soonest_new = now + ALLOWANCE;
        rt::time::sleep_until(due.map_or(soonest_new, |due| due.min(soonest_new))).await;
    }
}
