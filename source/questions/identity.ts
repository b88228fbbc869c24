import { about, all, any, has, not, titled } from './rule.js';

/** Sorts of endpoint whose caller is no ordinary signed-in user. */
export const isGuard = all(
  titled(/\b(?:guards?|middleware|decorator|proxy)\b/i),
  titled(/auth|route|admin|role|session|member/i),
);
export const readsIdentity = all(
  titled(/\broles?\b|auth|scoping/i),
  about(/\b(?:jwts?|oidc|bearer tokens?|identity provider)\b/i),
);
/** Someone else's system checks who people are, and we hold no password or emailed link of our own. */
export const delegatesSignIn = all(
  about(
    /\b(?:oidc|openid connect|saml|sso|single sign-on|identity provider|oauth|entra|(?:with|through) (?:apple|google)|(?:google|microsoft|company) (?:workspace|accounts?|sign-in))\b/i,
  ),
  not(about(/\bpasswords?\b|\b(?:emailed|magic|sign-in) links?\b|\b(?:one-time|six-digit) codes?\b/i)),
);
/** Roles come from that system too. */
export const importsRoles = about(
  /\b(?:realm roles|directory groups)\b|\b(?:groups?|claims?) (?:(?:is|are) )?map\w* (?:on)?to\b|\b(?:validates?|verif(?:y|ies)|maps?|reads?)\b[^.]{0,30}\b(?:jwts?|claims)\b|\broles?\b[^.]{0,30}\bidentity provider\b/i,
);
/** It opens or checks a session, where other steps before sign-in only send or ask for something. */
export const opensSession = any(isGuard, all(has('public'), not(titled(/\b(?:reset|forgot|consent|health)/i))));
export const isPolicy = titled(
  /\brls\b|row[- ]level|security[ -]rules|\b(?:access|security|storage|table|bucket|and) policies\b|^policies\b|\b(?:access|database|db|warehouse) (?:roles|grants)\b|\broles and grants\b/i,
);
export const isWebhook = has('webhook');
