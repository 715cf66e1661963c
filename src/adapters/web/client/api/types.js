// The shapes of the API's answers, as far as the table reads them. No browser loads this file.

/**
 * @typedef {string} Card Spelled `yellow-ku`; either half may be `any`.
 * @typedef {'open' | 'playing' | 'finished' | 'cancelled'} Status
 * @typedef {{invite?: string, watch?: string}} Keys What opens a private game to an outsider.
 * @typedef {{slap: Card[] | null, draw: Card[] | null}} Orders
 * @typedef {{winner: number | null, reason: string}} Result
 * @typedef {{seat: number, player_id: string | null, name: string | null, program?: boolean, bot: string | null}} Sitter
 * @typedef {{family: Card[], hand_size: number, hand?: Card[], reserve_ms: number, out: boolean}} Place
 * @typedef {{stand_in?: {bot: string, by: string}, away_until?: string}} Whereabouts
 * @typedef {Sitter & Place & Whereabouts} Seat
 * @typedef {{player_id: string, name: string}} Named
 * @typedef {Named & {number: number, text: string, at: string}} Message
 * @typedef {{until: string | null, bot: string | null}} Absence
 */

/**
 * @typedef {object} Options
 * @property {number} seats
 * @property {string} mode
 * @property {boolean} public
 * @property {number | null} first_seat
 * @property {number} lockout_turns
 * @property {boolean} retire_wilds
 * @property {boolean} early_attacks
 * @property {number} slap_window_secs
 * @property {number | null} turn_secs
 * @property {number} reserve_secs
 * @property {string} on_timeout
 * @property {number} max_turns
 */

/**
 * @typedef {object} Action
 * @property {'draw' | 'play' | 'discard' | 'slap' | 'pass' | 'resign'} type
 * @property {'deck' | 'discard'} [from]
 * @property {Card | null} [card]
 * @property {number} [seat]
 * @property {Card | null} [replace]
 */

/**
 * @typedef {object} View
 * @property {string} id
 * @property {Status} status
 * @property {string | null} title
 * @property {number} seq
 * @property {string} hash
 * @property {string} commitment
 * @property {boolean} [names_signed] False for a game that was imported with unsigned names.
 * @property {string | null} invite
 * @property {string | null} watch_key
 * @property {Options} options
 * @property {string | null} rematch_of
 * @property {{id: string, round: number, players: string[]}} [league]
 * @property {{awaiting: Named[], declined: Named[]}} [rematch] Like `away_until`, only in a view that was read.
 * @property {{awaiting: Named[], declined: Named[]}} [challenged] Likewise.
 * @property {number | null} turn
 * @property {number | null} active_seat
 * @property {'draw' | 'play' | null} phase
 * @property {string | null} deadline
 * @property {Seat[]} seats
 * @property {number} deck_size
 * @property {number} wild_pile_size
 * @property {{cards: Card[], top: Card | null, blocked: string | null, free_on_turn: number | null}} discard
 * @property {{god: string, waiting_for: number[], holds_until: string | null} | null} slap_window
 * @property {{seat: number, hand: Card[], orders: Orders, legal_actions: Action[]} | null} you
 * @property {Result | null} result
 */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {Status} status
 * @property {string} [title]
 * @property {Options} options
 * @property {string | null} updated_at
 * @property {(Sitter & {out?: boolean, stand_in?: string})[]} players
 * @property {number | null} turn
 * @property {number | null} active_seat
 * @property {number[]} waiting_for
 * @property {string | null} deadline
 * @property {string | null} holds_until
 * @property {Result | null} result
 */

/** @typedef {{games: Summary[], next: string | null}} GameList */

/**
 * @typedef {object} GameEvent
 * @property {number} seq
 * @property {string} at
 * @property {string} type
 * @property {Record<string, any>} data Its fields depend on `type`; docs/record.md lists them.
 * @property {string} hash
 */

/**
 * @typedef {object} GameRecord
 * @property {number} format
 * @property {string} game_id
 * @property {string} secret
 * @property {{player_id: string | null, name: string | null}[]} players
 * @property {string | null} [names_signature]
 * @property {GameEvent[]} events
 * @property {string} public_key
 * @property {string} signature
 */

/** @typedef {{public_key: string, retired_keys: string[]}} ServerKeys */

/**
 * @typedef {{turn?: number, time?: string}} Lookup One or the other.
 * @typedef {{seq: number, at: string, turn: number}} When
 * @typedef {{nearer: boolean, would_win: boolean, gods_without: number, gods_with: number}} Benefit
 * @typedef {When & {seat: number, code: string, card: Card | null, top: Card | null, benefit: Benefit | null}} Refusal
 * @typedef {When & {top: Card | null, slapped_by: number | null, to_draw: number | null, takeable_by: number | null, obstacle: string | null, free_on_turn: number | null}} Moment
 * @typedef {"takeable_by" | "slapped_by" | "refused" | "missed" | "taken_by"} SeatRow
 * @typedef {{first_turn: number, last_turn: number, seq: number, locked: boolean, covered_by: Card | null, reshuffled: boolean} & Record<SeatRow, number | null>} Column
 */

/**
 * @typedef {object} Lockout
 * @property {Card} card
 * @property {Card} wild
 * @property {number} by_seat
 * @property {number} from_seat
 * @property {number} seq
 * @property {string} at
 * @property {number} turn
 * @property {number} free_on_turn
 * @property {string | null} freed_at
 * @property {boolean} running
 * @property {Refusal[]} refused
 * @property {(When & {seat: number, benefit: Benefit})[] | null} missed
 * @property {(When & {seat: number | null}) | null} ended
 * @property {(When & {covered_by: Card | null, takeable_by: number | null})[]} timeline
 * @property {Column[]} chart
 */

/**
 * @typedef {object} Audit
 * @property {boolean} valid
 * @property {boolean} game_over
 * @property {{seq: number | null, problem: string}[]} problems
 * @property {Lockout[]} lockouts
 * @property {Refusal[]} refusals
 * @property {Moment[]} moments
 */

/**
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} name
 * @property {string | null} email
 * @property {boolean} email_confirmed
 * @property {string | null} pending_email
 * @property {boolean} subscribed
 * @property {string} turn_mail
 * @property {string} challenges
 * @property {boolean} program
 * @property {string | null} email_problem
 * @property {string | null} time_zone
 * @property {boolean} operator
 * @property {{action: string, at: string}[]} operator_actions Newest first.
 */

/** @typedef {{id: string, url: string, format: string, disabled: boolean, disabled_reason: string | null, league_id?: string}} Webhook */

/** @typedef {{id: string, type: string, created_at: string, status: string, last_result: string | null}} Delivery */

/** @typedef {{id: string, label: string | null, scope: string, created_at: string, expires_at: string | null, last_used_at: string | null, current: boolean}} TokenInfo */

/** @typedef {{id: string, name: string | null, email: string | null, email_problem: string | null, status: string}} Invitation */

export {};
