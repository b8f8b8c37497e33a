// Written from games/protocol/ by `python -m harness.browser_types`.

/**
 * @typedef {object} RulesJson
 * @property {number} players
 * @property {"7C" | "7H" | "7D" | "7S" | "5C" | "5H" | "5D" | "5S" | "any" | "all"} opening
 * @property {boolean} ace_high
 * @property {boolean} six_first
 * @property {boolean} play_again
 * @property {"free" | "chip" | "token" | "three" | "given" | "discard"} passing
 * @property {"faces" | "ranks" | "ace_14" | "cards" | "places"} values
 * @property {number | null} target
 * @property {number | null} rounds
 * @property {"french" | "spanish"} deck
 * @property {boolean} five_waits
 * @property {boolean} tunnel
 */

/**
 * @typedef {object} Called
 * @property {"name" | "bot" | "cast" | "named_guest" | "numbered_guest" | "guest" | "named_program" | "numbered_program" | "deleted" | "empty"} code
 * @property {string} name
 * @property {number} number
 * @property {number} [namesake]
 */

/**
 * @typedef {object} SeatEntry
 * @property {string} name
 * @property {Called} called
 * @property {string} face
 * @property {"easy" | "medium" | "hard" | null} bot
 * @property {string | null} character
 * @property {boolean} guest
 * @property {boolean} program
 * @property {boolean} host
 * @property {number | null} rating
 * @property {number | null} rating_after
 * @property {number | null} rating_change
 * @property {boolean} away
 * @property {boolean} left
 * @property {boolean} bot_took_over
 * @property {"left" | "missed_moves" | "away_at_end" | "nobody_present" | null} forfeit
 * @property {boolean} ready
 * @property {number} clock
 * @property {number} timeouts
 * @property {number} timeouts_in_a_row
 * @property {number | null} timeouts_to_short_clock
 * @property {number | null} moves_to_forfeit
 * @property {number} cards
 * @property {number} total
 */

/**
 * @typedef {object} PassEntry
 * @property {number} index
 * @property {number} owes
 * @property {number | null} token
 */

/**
 * @typedef {object} View
 * @property {Record<string, number>} fits_from
 * @property {Record<string, Array<number>>} shut
 * @property {"view"} type
 * @property {number} version
 * @property {string} kind
 * @property {"classic" | "fan_tan" | "badam_satti" | "ristiseiska" | "shichi_narabe" | "cinquillo" | "ristiseiska_given" | "pai_qi"} game
 * @property {RulesJson} rules
 * @property {boolean} cut_short
 * @property {"easy" | "medium" | "hard"} level
 * @property {number} clock
 * @property {boolean} slow
 * @property {boolean} solo
 * @property {boolean} single_round
 * @property {boolean} listed
 * @property {"waiting" | "playing" | "scored" | "finished" | "abandoned"} phase
 * @property {string | null} fingerprint
 * @property {Array<SeatEntry | null>} seats
 * @property {number} round
 * @property {number | null} leader
 * @property {Array<number>} movers
 * @property {Array<number>} laid
 * @property {Array<number>} extra_turns
 * @property {Array<PassEntry>} passes
 * @property {Array<number> | null} passes_left
 * @property {boolean} may_pass_by_choice
 * @property {Array<number | null>} round_places
 * @property {number | null} owed
 * @property {number | null} turn
 * @property {number | null} seconds_left
 * @property {boolean} paused
 * @property {Array<number>} awaited
 * @property {Array<number>} stalling
 * @property {number | null} near_target_from
 * @property {Array<Array<number>>} scores
 * @property {Array<Array<number>>} for_passes
 * @property {Array<Array<string>> | null} remaining
 * @property {Array<number | null> | null} places
 * @property {number | null} you
 * @property {Array<string>} moves
 * @property {Array<string>} hand
 * @property {Array<string>} legal
 * @property {Record<string, string>} needs
 * @property {boolean} autoplay
 * @property {Array<number>} forced
 * @property {boolean} can_undo
 * @property {boolean} can_call_last_round
 * @property {boolean} removed
 */

/**
 * @typedef {object} Hint
 * @property {"hint"} type
 * @property {number} version
 * @property {string} card
 * @property {string} reason
 * @property {string} text
 */

/**
 * @typedef {object} Said
 * @property {"said"} type
 * @property {number} seat
 * @property {"hello" | "good_luck" | "well_played" | "sorry" | "thanks" | "good_game" | "laugh" | "wow" | "ouch" | "hmm" | "phew" | "grr"} phrase
 * @property {string} text
 */

/**
 * @typedef {object} Announcement
 * @property {"notice"} type
 * @property {string} text
 * @property {string | null} until
 */

/**
 * @typedef {object} Refusal
 * @property {"refused"} type
 * @property {"malformed" | "not_seated" | "no_undo" | "stale" | "not_your_turn" | "illegal" | "too_many" | "unavailable" | "forbidden" | "name_taken"} code
 * @property {string} message
 */

/**
 * @typedef {object} Pong
 * @property {"pong"} type
 * @property {number} version
 * @property {Array<number>} [offline]
 */

/**
 * @typedef {object} MakeMove
 * @property {"move"} type
 * @property {string} move
 * @property {number} version
 */

/**
 * @typedef {object} Undo
 * @property {"undo"} type
 * @property {number} version
 */

/**
 * @typedef {object} SetLevel
 * @property {"level"} type
 * @property {"easy" | "medium" | "hard"} level
 */

/**
 * @typedef {object} CallLastRound
 * @property {"last_round"} type
 */

/**
 * @typedef {object} GetReady
 * @property {"next"} type
 * @property {number} round
 */

/**
 * @typedef {object} ComeBack
 * @property {"back"} type
 */

/**
 * @typedef {object} MarkAway
 * @property {"away"} type
 * @property {number} seat
 */

/**
 * @typedef {object} SetAutoplay
 * @property {"autoplay"} type
 * @property {boolean} on
 */

/**
 * @typedef {object} AskForHint
 * @property {"hint"} type
 * @property {number} version
 */

/**
 * @typedef {object} Say
 * @property {"say"} type
 * @property {"hello" | "good_luck" | "well_played" | "sorry" | "thanks" | "good_game" | "laugh" | "wow" | "ouch" | "hmm" | "phew" | "grr"} phrase
 */

/**
 * @typedef {object} Ping
 * @property {"ping"} type
 */

/**
 * @typedef {object} RollCall
 * @property {"roll_call"} type
 */

/** @typedef {View | Hint | Said | Announcement | Refusal | Pong} Message */
/** @typedef {MakeMove | Undo | SetLevel | CallLastRound | GetReady | ComeBack | MarkAway | SetAutoplay | AskForHint | Say | Ping | RollCall} Command */

export {};
