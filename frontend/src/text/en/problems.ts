import { count } from "../format";

export default {
  codes: {
    offline: "You're offline. Reconnect, then try again.",
    unreachable: "The hall isn't answering. Check your connection, then try again.",
    unavailable: "The hall is very busy. Try again in a moment.",
    internal: "Something went wrong on our side. Try again in a moment.",
    slow_down: "That's too many tries for now. Wait a little, then try again.",
    invalid: "The server couldn't accept that. Reload the page and try again.",
    too_large: "That is too long to send. Shorten it and try again.",
    not_json: "The server couldn't read that. Reload the page and try again.",
    cross_origin: "This address can't reach the hall. Open Dicehall at its usual address.",
    not_found: "There's nothing here. It may have expired, so check the link or the day.",
    cookies_needed: "This needs cookies. Allow them for this site, then try again.",
    bad_code: "That code is wrong, used or expired. Check it, or ask for a new one.",
    domain_forbidden: "This hall is only for its own organisation's email addresses.",
    mail_failed:
      "We couldn't send the email. Check the address, and try again in a few minutes. If it keeps failing, mail to it may be blocked: use another, or ask the hall's operator (see Privacy).",
    signed_out: "You've been signed out. Sign in again to carry on.",
    account_needed: "Ranked play needs an account. Sign in with your email first.",
    nickname_needed: "Choose a nickname first.",
    nickname_taken: "Someone has that nickname already. Try another.",
    nickname_forbidden: "That nickname isn't allowed here. Try another.",
    stale: "This game moved on in another tab or on another device. Carry on from here.",
    finished: "This game is already over. Here is how it ended.",
    day_closed: "That day has closed. Today's dice are waiting.",
    day_open: "That day is still being played. Come back after it closes, at 00:10 UTC.",
    full: "Both seats are taken. Start a match of your own.",
    expired: "This match ran out of time. Start a new one.",
    not_seated: "You have no seat in this match. Open it where you joined, or sign in.",
    not_started: "The match hasn't begun. Wait for the other player to join.",
    not_your_turn: "It's the other player's turn. Wait for their move.",
    not_finished: "This match is still going. Finish it first.",
    too_many_clubs: "You're in 10 clubs already. Leave one to make room.",
    not_owner: "Only the club's owner can do that.",
  },
  cannotSave: "The hall can't save anything just now. Try again later, or tell its operator.",
  accountsOnly: (email: string) =>
    `New sign-ups are paused for today. If ${email} has an account, a code is on its way. If not, try again tomorrow.`,
  waitMinutes: (minutes: number) =>
    `That's too many tries for now. Try again in ${count(minutes, "minute", "minutes")}.`,
  waitHours: (hours: number) =>
    `That's too many tries for now. Try again in ${count(hours, "hour", "hours")}.`,
};
