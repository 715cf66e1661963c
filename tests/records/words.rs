//! Events and tables in words, for a viewer who may not know everything.

use tikis::{rules::Seat, test_support::record};

use crate::fixtures;

#[test]
fn a_sentence_names_a_hidden_card_only_to_its_own_seat() {
    let slaps = fixtures::json("slaps");
    let log = fixtures::log(&slaps);
    let told = |viewer, seq: usize| record::sentence_for(viewer, &log[seq - 1]);
    assert_eq!(told(None, 5), "The cards were dealt.");
    assert_eq!(
        told(Seat::new(1), 5),
        "The cards were dealt. Bo got blue-laka, yellow-laka, green-lono."
    );
    assert_eq!(told(Seat::new(0), 7), "Alana drew yellow-laka from the deck.");
    assert_eq!(told(Seat::new(1), 7), "Alana drew a card from the deck.");
    assert_eq!(told(None, 50), "Bo took yellow-maui from the discard pile.");
    let slap = fixtures::seq_of(&slaps, "slapped", "orders") as usize;
    assert!(told(None, slap).ends_with(" and won a wild, by standing orders."));
    let orders = fixtures::seq_of(&slaps, "orders_set", "") as usize;
    assert!(told(None, orders).ends_with(" changed standing orders."));
}

#[test]
fn a_table_shows_the_viewers_own_hand_and_counts_the_others() {
    let ledger = fixtures::folded(&fixtures::json("slaps"), 47);
    let expected = "\
Turn 14: Bo to draw.
Alana
  family:  green-lono, purple-lono, red-kane, red-ku, purple-laka
  hand:    3 cards
  reserve: 7 d 0 h
Bo
  family:  red-laka, yellow-kane, green-kane, red-laka, blue-ku
  hand:    green-ku, yellow-laka, yellow-lono
  reserve: 0 ms
Cy
  family:  blue-laka, red-ku
  hand:    3 cards
  reserve: 7 d 0 h
Deck:      53 cards
Wild pile: 12 cards
Discard:   1 card, with yellow-maui on top
Slap:      any maui, open to Bo, Cy; the draw waits until 2027-01-15T09:57:34.783Z
";
    assert_eq!(record::table_of(&ledger.game().view(Seat::new(1))), expected);
}
