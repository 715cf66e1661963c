//! Working through a stream of items on every core, with the results in the items' order.

use std::{
    io,
    num::NonZero,
    sync::{Arc, Mutex, mpsc},
    thread,
};

/// How many results each thread may have waiting to be taken.
const BACKLOG: usize = 16;

/// Each thread holds one item at a time.
pub(super) fn map<I: Iterator + Send + 'static, T: Send + 'static>(
    items: I,
    work: impl Fn(I::Item) -> T + Send + Sync + 'static,
) -> io::Result<impl Iterator<Item = T>> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    // Each item queues a channel for its result as it is taken, which keeps the order.
    let (queue, results) = mpsc::sync_channel(cores * BACKLOG);
    let shared = Arc::new((Mutex::new(items.fuse()), work));
    for _ in 0..cores {
        let (shared, queue) = (Arc::clone(&shared), queue.clone());
        // Not scoped: after an error, the command must not wait for a read of standard input.
        thread::Builder::new()
            .spawn(move || while work_on_next(&shared.0, &shared.1, &queue).is_some() {})?;
    }
    Ok(results.into_iter().map_while(|result| result.recv().expect("no worker panics")))
}

/// `None` once nobody wants the results, or the items have run out.
fn work_on_next<I: Iterator, T>(
    items: &Mutex<I>,
    work: impl Fn(I::Item) -> T,
    queue: &mpsc::SyncSender<mpsc::Receiver<Option<T>>>,
) -> Option<()> {
    let mut items = items.lock().ok()?;
    // Queued first, so that a panic in `next` cannot pass for the end of the items.
    let (result, receiver) = mpsc::sync_channel(1);
    queue.send(receiver).ok()?;
    let item = items.next();
    drop(items);
    let has_item = item.is_some();
    result.send(item.map(work)).ok().filter(|()| has_item)
}
