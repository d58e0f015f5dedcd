import { createStore } from "../lib/store";

/** A new object for each message, so that the same words twice are told twice. */
export type Message = { text: string } | null;

export const toast = createStore<Message>(null);
export const announcement = createStore<Message>(null);

/** What this browser refuses to do, and what works without it. It stays until it is dismissed. */
export const browserNotice = createStore<string | null>(null);

/** Shows a short message for a few seconds. */
export function notify(text: string): void {
  const message = { text };
  toast.update(() => message);
  setTimeout(() => toast.update((shown) => (shown === message ? null : shown)), 4000);
}

/** Tells screen readers what has just happened on the table. */
export function announce(text: string): void {
  announcement.update(() => ({ text }));
}
