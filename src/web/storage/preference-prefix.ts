/** What the keys of preferences in localStorage begin with. */
export const PREFERENCE_PREFIX = 'spieltisch.';
