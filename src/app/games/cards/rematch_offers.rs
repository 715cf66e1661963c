//! Telling the others who finished a game that a rematch has been offered.

use futures_util::FutureExt;

use super::{Notice, NoticeType, rematch::earlier_offers};
use crate::{
    app::{
        error::Result,
        games::repository::{Delivered, Subscriber},
    },
    domain::rules::{Event, Game},
    store::players::Challengers,
};

pub(super) const SUBSCRIBER: Subscriber<Game> = Subscriber {
    name: "rematch_offers",
    wants: |_, event| matches!(event, Event::GameCreated(created) if created.rematch.is_some()),
    handle: |delivered| offer(delivered).boxed(),
};

async fn offer(
    Delivered { repository, write, game_id, entry, event }: Delivered<'_, Game>,
) -> Result<()> {
    let Event::GameCreated(created) = event else { return Ok(()) };
    let Some(rematch) = created.rematch else { return Ok(()) };
    let (old, new) = (repository.load(rematch.of).await?, repository.load(game_id).await?);
    let notice = Notice {
        r#type: NoticeType::RematchOffered,
        game_id,
        seq: entry.seq,
        at: entry.at,
        turn: 0,
    };
    let earlier = earlier_offers(rematch.of, game_id);
    for player in old.game().finishers() {
        if new.game().seat_of(player).is_none() {
            write.note_rematch_offer(game_id, player, false).await?;
            let profile = write.profile(player).await?;
            if profile.is_some_and(|profile| profile.challenges != Challengers::Nobody)
                && !write.has_declined_rematch(&earlier, player).await?
            {
                write.notify(&notice.to(player, entry.at)?, None, entry.at).await?;
            }
        }
    }
    Ok(())
}
