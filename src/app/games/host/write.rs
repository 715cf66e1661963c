//! Deciding commands and appending what comes of them, exactly once.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Host, Hosted, Loaded, Shown, Standing, projection};
use crate::{
    app::{
        error::{Error, Result},
        games::whole_logs::REPEATS,
    },
    domain::log::{Entry, GameId, Ledger, Seq},
    store::{Append, Appended, Beside, Change, Keys, Names, Outgoing, RetryKey},
};

/// Somebody wins every round, so only a flood of writes to one game can use these up.
const MAX_ATTEMPTS: usize = 100;

/// What is kept for an idempotency key. A view is a function of the log, so its place in the log
/// and the names of that moment give the same answer again.
#[derive(Serialize, Deserialize)]
struct Receipt {
    game_id: GameId,
    seq: Seq,
    names: Names,
}

pub(crate) struct NewGame<G: Hosted> {
    pub(crate) id: GameId,
    pub(crate) setup: G::Setup,
    pub(crate) commands: Vec<G::Command>,
    /// The names of people at the table who have no account.
    pub(crate) guests: Vec<String>,
    pub(crate) title: Option<Arc<str>>,
    /// For people who are not yet at the table.
    pub(crate) notices: Vec<Outgoing>,
}

impl<G: Hosted> NewGame<G> {
    pub(crate) fn new(setup: G::Setup) -> Self {
        Self {
            id: GameId::random(),
            setup,
            commands: Vec::new(),
            guests: Vec::new(),
            title: None,
            notices: Vec::new(),
        }
    }
}

impl<G: Hosted> Host<G> {
    /// Creates a game and gives it its first commands, in one append. `None` if the id is taken.
    pub(crate) async fn create(
        &self,
        new: NewGame<G>,
        retry: Option<&RetryKey>,
    ) -> Result<Option<Shown<G>>> {
        let now = self.venue.uptime.moment().await?.now;
        let (mut ledger, first) = Ledger::<G>::create(new.id, new.setup, self.new_secret(), now);
        let mut entries = vec![first];
        for command in &new.commands {
            let decision = ledger.submit(command, now);
            decision.refusal.map_or(Ok(()), |refusal| Err(refusal.into()))?;
            entries.extend(decision.events);
        }
        let game = Loaded {
            id: new.id,
            ledger,
            keys: Keys::random().into(),
            guests: new.guests.into(),
            title: new.title,
        };
        match self.commit(None, game, entries, new.notices, retry).await? {
            Some(shown) => Ok(Some(shown)),
            None => self.repeat(retry).await,
        }
    }

    /// Gives the game the command that `ask` makes of it, and answers after the commit.
    ///
    /// `ask` is called again whenever another writer got in first, so it always judges access
    /// against the very state that is decided on.
    pub(crate) async fn submit(
        &self,
        id: GameId,
        retry: Option<&RetryKey>,
        ask: impl Fn(&Loaded<G>) -> Result<G::Command>,
    ) -> Result<Shown<G>> {
        // A move that the cached state allows needs no read: the append itself proves the state.
        if let Some(guess) = self.cache.get(&id)
            && let Ok(command) = ask(&guess)
            && let (after, entries, None) = self.decide(&guess, &command).await?
            && !entries.is_empty()
            && let Some(shown) =
                self.commit(Some(&guess), after, entries, Vec::new(), retry).await?
        {
            return Ok(shown);
        }
        for _ in 0..MAX_ATTEMPTS {
            let before = self.load(id).await?;
            // After the load: if this request's twin is in the state, its key is there to be found.
            if let Some(shown) = self.repeat(retry).await? {
                return Ok(shown);
            }
            let (after, entries, refusal) = self.decide(&before, &ask(&before)?).await?;
            let retry = retry.filter(|_| refusal.is_none());
            if let Some(shown) =
                self.commit(Some(&before), after, entries, Vec::new(), retry).await?
            {
                return refusal.map_or(Ok(shown), |refusal| Err(refusal.into()));
            }
        }
        Err(Error::Busy)
    }

    async fn decide(
        &self,
        before: &Loaded<G>,
        command: &G::Command,
    ) -> Result<(Loaded<G>, Vec<Entry>, Option<G::Refusal>)> {
        let moment = self.venue.uptime.moment().await?;
        let mut after = before.clone();
        let mut entries = Vec::new();
        let lost_ms = moment.lost_since(before.ledger.head().at);
        if let Some(credit) = G::credit(lost_ms).filter(|_| lost_ms > 0) {
            entries = after.ledger.submit(&credit, moment.now).events;
        }
        let decision = after.ledger.submit(command, moment.now);
        entries.extend(decision.events);
        Ok((after, entries, decision.refusal))
    }

    /// Makes `entries` and the key durable. `None` if another writer got in first.
    ///
    /// After an error the outcome is unknown, and the cache still holds the state from before,
    /// which is as safe as any other guess.
    async fn commit(
        &self,
        before: Option<&Loaded<G>>,
        after: Loaded<G>,
        entries: Vec<Entry>,
        mut notices: Vec<Outgoing>,
        retry: Option<&RetryKey>,
    ) -> Result<Option<Shown<G>>> {
        let store = &self.venue.store;
        let names = self.venue.players.recent_names(&after.game().players()).await?;
        let receipt = Receipt { game_id: after.id, seq: after.ledger.head().seq, names };
        let remembered = retry.map(|key| key.answered(&receipt)).transpose()?;

        let (outcome, bot_to_move) = match (&entries[..], remembered) {
            ([], None) => (Appended::Committed, false),
            ([], Some(remembered)) => (store.remember(&remembered).await?, false),
            (_, remembered) => {
                notices.extend(after.game().notices(before.map(Loaded::game), &entries)?);
                let standing = after.game().standing();
                let bot_to_move = standing.bot_to_move;
                let append = Append {
                    game_id: after.id,
                    after: before.map(|before| before.ledger.head().hash),
                    events: entries,
                    change: change(before, &after, standing)?,
                    notices,
                    remembered,
                };
                (store.append(append).await?, bot_to_move)
            }
        };
        if outcome == Appended::Beaten {
            return Ok(None);
        }
        let loaded = self.keep(Arc::new(after));
        self.venue.wakeups.wake(loaded.id, receipt.seq);
        if bot_to_move {
            self.venue.wakeups.call_bots(loaded.id);
        }
        Ok(Some(Shown { loaded, names: receipt.names }))
    }

    /// The earlier answer, if this request has succeeded before.
    pub(crate) async fn repeat(&self, retry: Option<&RetryKey>) -> Result<Option<Shown<G>>> {
        let Some(key) = retry else { return Ok(None) };
        let Err(answer) = self.venue.store.recall(key).await?.first_time() else { return Ok(None) };
        let Receipt { game_id, seq, names } = answer?;
        let loaded = self.rewind_at(&REPEATS, self.load(game_id).await?, seq).await?;
        Ok(Some(Shown { loaded, names }))
    }
}

/// What else must be written when `before` becomes `after`, which stands as `now`.
fn change<G: Hosted>(
    before: Option<&Loaded<G>>,
    after: &Loaded<G>,
    now: Standing<G::Summary>,
) -> Result<Change> {
    Ok(match before.map(|before| before.game().standing()) {
        Some(was) if was == now => Change::Nothing,
        Some(was) if (was.status, &was.players) == (now.status, &now.players) => {
            Change::Standing(projection::<G>(now)?)
        }
        Some(_) => Change::Seating(projection::<G>(now)?),
        None => {
            let beside = Beside {
                kind: G::KIND.to_owned(),
                guests: after.guests.to_vec(),
                signed: None,
                title: after.title.as_deref().map(str::to_owned),
                secret: after.ledger.secret().clone(),
                keys: Keys::clone(&after.keys),
            };
            Change::NewGame(projection::<G>(now)?, beside.into())
        }
    })
}
