//! Sending large answers within a budget, so that clients who stop reading cannot fill the memory.

use std::{
    pin::Pin,
    task::{Context, Poll, ready},
};

use actix_web::{
    body::{BodySize, BoxBody, MessageBody},
    web::Bytes,
};

use super::admission::Permit;
use crate::app::data::Workload;

/// The most that actix is handed at once. It copies what it is given, and keeps that until it is sent.
pub(super) const CHUNK: usize = 8 * 1024;
/// An answer up to this size fits the socket's own buffer.
const SMALL: u64 = 64 * 1024;
/// What a streamed answer holds: its present piece, and the connection's buffers.
const STREAMED: u64 = 64 * 1024;

/// The memory that `body` holds while it is being sent, if that is worth counting.
pub(super) fn weight(body: &BoxBody) -> Option<usize> {
    let bytes = match body.size() {
        BodySize::Sized(bytes) if bytes > SMALL => bytes,
        BodySize::Stream => STREAMED,
        _ => return None,
    };
    Some(bytes.try_into().unwrap_or(usize::MAX))
}

/// A body that holds a permit, such as its share of the budget, until it has been sent or its connection is gone.
pub(super) struct Budgeted {
    body: BoxBody,
    size: BodySize,
    rest: Bytes,
    _share: Permit,
    /// A streamed body goes on reading the database for its request.
    workload: Workload,
}

impl Budgeted {
    pub(super) fn new(body: BoxBody, share: Permit, workload: Workload) -> Self {
        Self { size: body.size(), body, rest: Bytes::new(), _share: share, workload }
    }
}

impl MessageBody for Budgeted {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.size
    }

    fn poll_next(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Bytes, Self::Error>>> {
        while self.rest.is_empty() {
            match ready!(
                self.workload.clone().sync_scope(|| Pin::new(&mut self.body).poll_next(cx))
            ) {
                Some(Ok(piece)) => self.rest = piece,
                ended => return Poll::Ready(ended),
            }
        }
        let length = self.rest.len().min(CHUNK);
        Poll::Ready(Some(Ok(self.rest.split_to(length))))
    }
}
