//! Holding a request to its quotas.

use actix_web::{HttpMessage, HttpRequest, web::Data};

use super::Limits;
pub(super) use crate::app::quotas::Charge;
use crate::{
    app::{
        error::Result,
        quotas::{Quotas, Reservation},
    },
    domain::log::PlayerId,
};

/// Takes `charge` from the quotas before the request's work, so that requests made at once cannot
/// all find the same room.
pub(super) async fn reserve(request: &HttpRequest, player: PlayerId, charge: Charge) -> Result<()> {
    let Some(limits) = request.app_data::<Data<Limits>>() else { return Ok(()) };
    let address = limits.address(request);
    request.extensions_mut().insert(Reservation { player, address, charge, count: 0 });
    match charge {
        Charge::Game | Charge::Write => reserve_times(request, 1).await,
        Charge::Games | Charge::Move => Ok(()),
    }
}

/// Takes the route's charge `count` times.
pub(super) async fn reserve_times(request: &HttpRequest, count: u32) -> Result<()> {
    let Some((quotas, held)) = reservation_of(request) else { return Ok(()) };
    quotas.take(&held, count).await?;
    request.extensions_mut().insert(Reservation { count: held.count + count, ..held });
    Ok(())
}

pub(super) async fn settle(request: &HttpRequest, has_succeeded: bool) {
    if let Some((quotas, held)) = reservation_of(request) {
        quotas.settle(&held, has_succeeded).await;
    }
}

fn reservation_of(request: &HttpRequest) -> Option<(&Quotas, Reservation)> {
    let reservation = *request.extensions().get()?;
    Some((&request.app_data::<Data<Limits>>()?.quotas, reservation))
}
