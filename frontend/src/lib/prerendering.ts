/** True while the build renders a page, with no window, storage or date to go by. */
export const prerendering = import.meta.env.SSR;
