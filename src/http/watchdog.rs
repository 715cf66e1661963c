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
    HttpRequest,
    body::BodySize,
    dev::Extensions,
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

    /// The watchdog of `request`'s connection, which rests until it is told of the answer.
    pub(super) fn pause(request: &HttpRequest) -> Option<Rc<Self>> {
        request.conn_data::<Rc<Self>>().cloned().inspect(|watchdog| watchdog.due.set(None))
    }

    pub(super) fn answered(&self, size: BodySize) {
        let bytes = if let BodySize::Sized(bytes) = size { bytes } else { 0 };
        let reading = Duration::from_secs(bytes / SLOWEST_BYTES_A_SECOND);
        self.due.set(Some(Instant::now() + ALLOWANCE + reading));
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
