//! The command handler: deciding a command, and appending what comes of it exactly once.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Aggregate, Change, LoadedGame, Repository, Services, Snapshot};
use crate::{
    app::{
        blocking::REPEATS,
        error::{Error, Result},
    },
    domain::log::{Entry, GameId, Ledger, Seq, Timestamp},
    store::{
        Append, Appended, GameMetadata, IdempotencyKey, Keys, OutboxMessage, People, QueuedEvent,
        Replace, StoredResponse, Transaction,
    },
};

/// Retries after a version conflict. One writer always succeeds, so only a flood reaches the limit.
const MAX_ATTEMPTS: usize = 100;

/// The stored response of a command. A view is a function of the log, so its place in the log and
/// the names of that moment give the same answer again.
#[derive(Serialize, Deserialize)]
struct LogPosition {
    game_id: GameId,
    seq: Seq,
    #[serde(flatten)]
    people: People,
}

pub(crate) struct NewGame<G: Aggregate> {
    pub(crate) id: GameId,
    pub(crate) setup: G::Setup,
    pub(crate) commands: Vec<G::Command>,
    /// The names of people at the table who have no account.
    pub(crate) guests: Vec<String>,
    pub(crate) title: Option<Arc<str>>,
    /// Any that no event gives rise to.
    pub(crate) notices: Vec<OutboxMessage>,
}

impl<G: Aggregate> NewGame<G> {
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

/// A command that the rules refused.
pub(crate) struct Refused<G: Aggregate> {
    pub(crate) refusal: G::Refusal,
    /// The game that refused it, with whatever the attempt added to its log.
    pub(crate) after: Box<LoadedGame<G>>,
    pub(crate) tried_at: Timestamp,
}

/// A decision that is not yet committed.
struct Decided<G: Aggregate> {
    after: LoadedGame<G>,
    events: Vec<(Entry, G::Event)>,
    notices: Vec<OutboxMessage>,
}

impl<G: Aggregate> Repository<G> {
    /// Creates a game and gives it its first commands, in one append. `None` if the id is taken.
    pub(crate) async fn create(
        &self,
        new: NewGame<G>,
        key: Option<&IdempotencyKey>,
    ) -> Result<Option<Snapshot<G>>> {
        let now = self.services.uptime.moment().await?.now;
        match self.commit(None, self.begin(new, now)?, key).await? {
            Some(created) => Ok(Some(created)),
            None => self.repeat(key).await,
        }
    }

    /// Creates many games as part of `write`. None is cached, since `write` may yet fail.
    pub(crate) async fn create_all(
        &self,
        write: &mut Transaction,
        games: Vec<NewGame<G>>,
        now: Timestamp,
    ) -> Result<()> {
        let appends = games.into_iter().map(|new| {
            let Decided { after, events, notices } = self.begin(new, now)?;
            append(None, &after, events, notices, None)
        });
        Ok(write.append_new(&appends.collect::<Result<Vec<_>>>()?).await?)
    }

    fn begin(&self, new: NewGame<G>, now: Timestamp) -> Result<Decided<G>> {
        let NewGame { id, setup, commands, guests, title, notices } = new;
        let (mut ledger, first) = Ledger::<G>::create(id, setup, self.new_secret(), now);
        let created = first.event()?;
        let mut events = vec![(first, created)];
        for command in &commands {
            let decision = ledger.submit_typed(command, now);
            decision.refusal.map_or(Ok(()), |refusal| Err(refusal.into()))?;
            events.extend(decision.events);
        }
        let after = LoadedGame {
            id,
            ledger,
            created_at: now,
            keys: Keys::random().into(),
            present_players: None,
            guests: guests.into(),
            title,
            is_imported: false,
            league: None,
        };
        Ok(Decided { after, events, notices })
    }

    /// Gives the game the command that `ask` makes of it, and answers after the commit.
    ///
    /// `ask` is called again after a conflict, so it always judges access against the very state
    /// that is decided on.
    pub(crate) async fn submit(
        &self,
        id: GameId,
        key: Option<&IdempotencyKey>,
        ask: impl Fn(&LoadedGame<G>) -> Result<G::Command>,
    ) -> Result<Snapshot<G>> {
        self.submit_all(id, key, |loaded| ask(loaded).map(Some)).await
    }

    /// As `submit`, with any number of commands in one append. They stop at the first that is refused.
    pub(crate) async fn submit_all<C: IntoIterator<Item = G::Command>>(
        &self,
        id: GameId,
        key: Option<&IdempotencyKey>,
        ask: impl Fn(&LoadedGame<G>) -> Result<C>,
    ) -> Result<Snapshot<G>> {
        self.try_submit(id, key, ask).await?.map_err(|refused| refused.refusal.into())
    }

    /// As `submit_all`, for a caller that needs to know where and when a command was refused.
    pub(crate) async fn try_submit<C: IntoIterator<Item = G::Command>>(
        &self,
        id: GameId,
        key: Option<&IdempotencyKey>,
        ask: impl Fn(&LoadedGame<G>) -> Result<C>,
    ) -> Result<Result<Snapshot<G>, Refused<G>>> {
        let ask = |loaded: &LoadedGame<G>| ask(loaded).map(Vec::from_iter);
        if let Some(done) = self.submit_from_cache(id, key, &ask).await? {
            return Ok(Ok(done));
        }
        for _ in 0..MAX_ATTEMPTS {
            let before = self.load(id).await?;
            // After the load: if a repeat of this request is in the state, its key is there to be found.
            if let Some(first) = self.repeat(key).await? {
                return Ok(Ok(first));
            }
            let (decided, refusal) = self.decide(&before, &ask(&before)?).await?;
            let key = key.filter(|_| refusal.is_none());
            if let Some(done) = self.commit(Some(&before), decided, key).await? {
                return Ok(refusal.map_or(Ok(done), Err));
            }
        }
        Err(Error::Busy)
    }

    /// A move that the cached state allows needs no read, because the append proves that state.
    /// Anything else may rest on a stale one, and gives `None`.
    async fn submit_from_cache(
        &self,
        id: GameId,
        key: Option<&IdempotencyKey>,
        ask: impl Fn(&LoadedGame<G>) -> Result<Vec<G::Command>>,
    ) -> Result<Option<Snapshot<G>>> {
        let Some(cached) = self.cache.get(&id) else { return Ok(None) };
        let Ok(commands) = ask(&cached) else { return Ok(None) };
        let (decided, refusal) = self.decide(&cached, &commands).await?;
        if refusal.is_some() || decided.events.is_empty() {
            return Ok(None);
        }
        self.commit(Some(&cached), decided, key).await
    }

    /// Replaces the game's keys if `allowed`, and gives it as it then is.
    pub(crate) async fn replace_keys(
        &self,
        id: GameId,
        key: Option<&IdempotencyKey>,
        which: Replace,
        allowed: impl Fn(&LoadedGame<G>) -> Result<()>,
    ) -> Result<Snapshot<G>> {
        let Snapshot { loaded, people } = self.show(self.load(id).await?).await?;
        let work = async |write: &mut Transaction| -> Result<LogPosition> {
            allowed(&loaded)?;
            write.replace_game_keys(id, which).await?;
            Ok(LogPosition { game_id: id, seq: loaded.ledger.head().seq, people })
        };
        let LogPosition { seq, people, .. } = self.services.store.idempotently(key, work).await?;
        Ok(Snapshot { loaded: self.rewind_at(&REPEATS, self.load(id).await?, seq).await?, people })
    }

    /// Lets whatever is due in the game happen.
    pub(crate) async fn tick(&self, id: GameId) -> Result<()> {
        let no_clock = || Error::Invalid("This game has no clock.".into());
        self.submit(id, None, |_| G::TICK.ok_or_else(no_clock)).await.map(drop)
    }

    /// Returns a game that was set aside to play. Its clock gets back all the time since its last event.
    pub(crate) async fn bring_back(&self, id: GameId) -> Result<()> {
        let store = &self.services.store;
        self.keep(self.read_game(id, store.condition(id).await?.reached).await?);
        // The rules cut a credit down to the time since the last event.
        if G::credit(u64::MAX).is_some() {
            self.submit(id, None, |_| G::credit(u64::MAX).ok_or(Error::Busy)).await?;
        }
        Ok(store.bring_back(id).await?)
    }

    /// Whether [`tick`](Self::tick) would change the game now.
    pub(crate) async fn is_due(&self, loaded: &LoadedGame<G>) -> Result<bool> {
        let Some(tick) = G::TICK else { return Ok(false) };
        Ok(!self.decide(loaded, &[tick]).await?.0.events.is_empty())
    }

    async fn decide(
        &self,
        before: &LoadedGame<G>,
        commands: &[G::Command],
    ) -> Result<(Decided<G>, Option<Refused<G>>)> {
        let due = before.game().next_due();
        let moment = self.services.uptime.moment_for(due).await?;
        let (mut after, mut events) = (before.clone(), Vec::new());
        let lost_ms = due.map_or(0, |due| moment.lost(before.id, before.ledger.head(), due));
        if let Some(credit) = G::credit(lost_ms).filter(|_| lost_ms > 0) {
            events = after.ledger.submit_typed(&credit, moment.now).events;
        }
        for command in commands {
            let decision = after.ledger.submit_typed(command, moment.now);
            events.extend(decision.events);
            if let Some(refusal) = decision.refusal {
                let tried_at = moment.now.max(after.ledger.head().at);
                let refused = Refused { refusal, after: after.clone().into(), tried_at };
                return Ok((Decided { after, events, notices: Vec::new() }, Some(refused)));
            }
        }
        Ok((Decided { after, events, notices: Vec::new() }, None))
    }

    /// Makes the events and the key durable. `None` after a conflict.
    ///
    /// After an error the outcome is unknown, and the cache still holds the state from before,
    /// which is as safe as any other guess.
    async fn commit(
        &self,
        before: Option<&LoadedGame<G>>,
        Decided { mut after, events, notices }: Decided<G>,
        key: Option<&IdempotencyKey>,
    ) -> Result<Option<Snapshot<G>>> {
        let services = &self.services;
        if before.is_some_and(|before| after.game().has_expelled_since(before.game())) {
            after.keys = Keys::replacement().into();
        }
        let people = services.players.recent_people(&after.game().players()).await?;
        let position = LogPosition { game_id: after.id, seq: after.ledger.head().seq, people };
        let response = key.map(|key| key.answered(&position)).transpose()?;
        let calls_a_bot = !events.is_empty() && after.game().waits_on_a_bot();
        let outcome = match response {
            None if events.is_empty() => Appended::Committed,
            Some(response) if events.is_empty() => services.store.store_response(&response).await?,
            response => {
                self.send(before, append(before, &after, events, notices, response)?).await?
            }
        };
        if outcome == Appended::Conflict {
            return Ok(None);
        }
        let loaded = self.keep(Arc::new(after));
        services.wakeups.wake(loaded.id, position.seq);
        if calls_a_bot {
            services.bots.push(loaded.id, loaded.game().players().into_iter().min());
        }
        Ok(Some(Snapshot { loaded, people: position.people }))
    }

    /// A game that is known to be locked is kept out of the queue that other games' moves share.
    async fn send(&self, before: Option<&LoadedGame<G>>, append: Append) -> Result<Appended> {
        let Services { store, uptime, .. } = &self.services;
        if before.is_some_and(|before| uptime.was_locked(before.id, before.ledger.head())) {
            store.require_unlocked(&append).await?;
        }
        let outcome = store.append(append).await.map_err(Error::from);
        if outcome.as_ref().is_err_and(Error::is_locked_game) {
            // So that the very next decision knows of it.
            uptime.beat().await?;
        }
        outcome
    }

    /// The earlier answer, if this request has succeeded before.
    pub(crate) async fn repeat(&self, key: Option<&IdempotencyKey>) -> Result<Option<Snapshot<G>>> {
        let Some(key) = key else { return Ok(None) };
        let stored = self.services.store.stored_response::<_, Error>(key).await?;
        let Some(LogPosition { game_id, seq, people }) = stored else { return Ok(None) };
        let present = self.load(game_id).await?;
        if present.game().former_players().contains(&key.player_id) {
            return Err(Error::Forbidden(
                "That request was carried out, but your seat has been handed over since.".into(),
            ));
        }
        let loaded = self.rewind_at(&REPEATS, present, seq).await?;
        Ok(Some(Snapshot { loaded, people }))
    }
}

/// The events, with all that projections, reactions and subscribers add to them.
fn append<G: Aggregate>(
    before: Option<&LoadedGame<G>>,
    after: &LoadedGame<G>,
    events: Vec<(Entry, G::Event)>,
    mut notices: Vec<OutboxMessage>,
    response: Option<StoredResponse>,
) -> Result<Append> {
    let (game_id, created_at) = (after.id, after.created_at);
    let (entries, events): (Vec<_>, Vec<_>) = events
        .into_iter()
        .map(|(entry, event)| {
            let head = entry.head();
            (entry, (head, event))
        })
        .unzip();
    let change = Change {
        game_id,
        created_at,
        before: before.map(LoadedGame::game),
        events: &events,
        after: after.game(),
    };
    for react in G::REACTIONS {
        notices.extend(react(&change)?);
    }
    let subscriptions = events.iter().flat_map(|(entry, event)| {
        let wanting =
            G::SUBSCRIBERS.iter().filter(move |subscriber| (subscriber.wants)(after.game(), event));
        wanting.map(move |it| QueuedEvent {
            subscriber: it.name.into(),
            game_id,
            seq: entry.seq.cast_signed(),
            at: entry.at,
        })
    });
    let metadata = || GameMetadata {
        kind: G::KIND.to_owned(),
        secret: after.ledger.secret().clone(),
        keys: Keys::clone(&after.keys),
        guests: after.guests.to_vec(),
        signed: None,
        title: after.title.as_deref().map(str::to_owned),
    };
    Ok(Append {
        game_id,
        after: before.map(|before| before.ledger.head().hash),
        metadata: before.is_none().then(|| metadata().into()),
        new_keys: before
            .filter(|before| before.keys != after.keys)
            .map(|_| Keys::clone(&after.keys)),
        projections: change.projected()?,
        notices,
        subscriptions: subscriptions.collect(),
        response,
        events: entries,
    })
}
