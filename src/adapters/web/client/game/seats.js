// What to call the people at a table.

/** @import { Sitter } from "../api/types.js" */
import { capital } from "./cards.js";

/** @param {Sitter} sitter */
const plainName = ({ name, bot }) => (bot ? `${capital(bot)} bot` : (name ?? "A former player"));

/** A seat's name, numbered if another seat has the same. @param {Sitter[]} sitters @param {number | null} seat */
export function seatName(sitters, seat) {
  const sitter = sitters.find((other) => other.seat === seat);
  if (!sitter) return "Somebody";
  const name = plainName(sitter);
  const namesakes = sitters.filter((other) => plainName(other) === name);
  return namesakes.length > 1 ? `${name} (${namesakes.indexOf(sitter) + 1})` : name;
}
