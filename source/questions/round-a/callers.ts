import { about, all, titled } from '../rule.js';

/** Sorts of endpoint whose caller is no ordinary signed-in user. */
export const isGuard = all(titled(/\b(?:guards?|middleware)\b/i), titled(/auth|route|admin|role|session/i));
export const readsIdentity = all(
  titled(/\broles?\b|auth|scoping/i),
  about(/\b(?:jwts?|oidc|bearer tokens?|identity provider)\b/i),
);
export const isWebhook = titled(/webhook|callback|\b(?:inbound|incoming)\b.*\b(?:hook|e?-?mail|sms)\b/i);
