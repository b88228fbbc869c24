import type { Feature } from '../documents/feature.js';
import { onceFor } from '../documents/memo.js';
import type { Fact } from '../recommend/facts.js';
import type { Project } from '../recommend/project.js';
import { affirmed } from '../recommend/words.js';
import { sure } from '../weighing/doings.js';
import { scopeOf } from './scope-lines.js';

/** Who calls a feature, and what they get. `core` is its title and the first sentences of its draft. */

/** A wrong caller spoils most of Round A, so its words need more support than a hazard's do. */
const leastForCallers = 0.3;

const outgoing =
  /outbound|outgoing|deliver|\bsend|dispatch|subscription|partner webhooks|webhooks?[ -](?:to|for partners|endpoints|management|settings)\b/i;

const hookRoute = /^[^\n]*\n`?(?:POST )?(?!\S*auth)\S*\/(?:(?:web)?hook|callback)s?\//i;

export function receivesEvents({ title }: Feature, core: string, chance: number): boolean {
  const sends =
    outgoing.test(title) ||
    /\n(?:send|post(?! `?\/)|deliver|notify)\b/i.test(core.split('\n', 2).join('\n')) ||
    /\b(?:(?:webhook|manage|endpoint) subscriptions?|subscribers?|deliver(?:y|ies|s)? (?:each|events|to)|sign each|we sign|registers? (?:an? )?(?:\w+ )?url)\b/i.test(
      core,
    );
  const hasWords =
    /webhook|(?<!auth\w* |sign-in )callback|\b(?:inbound|incoming)\b.*\b(?:hook|e?-?mail|sms)\b/i.test(title) ||
    /^[^\n]*\n(?:inbound|incoming) webhook\b|^[^\n]*\n[^\n]{0,30}\bwebhook (?:route|endpoint|handler|for|from)\b/i.test(
      core,
    );
  return !sends && (hookRoute.test(core) || chance >= (hasWords ? leastForCallers : sure));
}

/** A program calls it with a credential of its own, and resends until it hears of success. */
export const servesDevices = (core: string) =>
  /\b(?:bearer|api|device) (?:tokens?|keys?) (?:per|for each) \w+|\b(?:device|sensor|controller|reader|gateway|box|tracker)e?s? (?:posts?|push(?:es)?|resends?|sends?)\b/i.test(
    core,
  );

/** It stands in front of other endpoints, and has no records or reply of its own. */
export const filtersRequests = ({ title }: Feature, core: string) =>
  /^(?:api |request |per-\w+ )?(?:rate[ -]limit(?:s|er|ing)?|throttling|idempotency(?:[ -]keys?)?)(?:[ -](?:middleware|guard|layer))?$/i.test(
    title,
  ) ||
  (/^[^\n]*\n(?:an? )?(?:\w+ )?(?:interceptor|middleware)\b(?![^\n]*\b(?:tokens?|sessions?|roles?|signed-in)\b)/i.test(
    core,
  ) &&
    !/auth|role|session|sign|log|guard|tenan/i.test(title));

export const timedWork =
  /^(?:an?|the) (?:hourly|nightly|daily|weekly|monthly|scheduled|periodic) (?:\w+ )?(?:job|task|run|sweep|function)\b|^(?:on|each|every) (?:(?:mon|tues|wednes|thurs|fri|satur|sun)day(?: \w+)?|(?:working )?(?:night|morning|hour)),|(?:^|, and |; )an? job \w+s\b[^.;]{0,60}\b(?:when|after|once) [^.;]{0,30}\b(?:ends?|expires?|lapses?|passe[sd]|hours|days|minutes)\b/i;

/** Beside its screen or action, it builds work that the clock starts. */
export const runsJobToo = (feature: Feature) => scopeOf(feature).some(({ text }) => timedWork.test(text));

/** A sentence of the draft that orders a change. */
export const opensWithWrite =
  /(?:^|\. )(?:\w+ can )?(?:create|add|edit|update|delete|remove|deactivate|save),? (?:and |an? |the |edit|\w+s\b)(?!test|route|index)/i;

const routesIn = (core: string) => core.match(/\b(?:GET|POST|PUT|PATCH|DELETE)(?= `?\/)/g) ?? [];

/** What its routes say of whether it writes, where it names any. */
export function writesByRoute(core: string): boolean | undefined {
  const routes = routesIn(core);
  if (routes.some((verb) => verb !== 'GET')) return true;
  return routes.length === 0 || opensWithWrite.test(core) ? undefined : false;
}

export const givesFile = ({ title, assertions }: Feature, core: string) =>
  /\b(?:pdf|download|export|csv|printable|printed)\b/i.test(title) ||
  /\bGET `?\/\S*\.(?:csv|pdf|xlsx|ics)\b|\b(?:gets|downloads) an? (?:spreadsheet|workbook|CSV|PDF)\b/.test(core) ||
  assertions.some(({ text }) => /\bcan download\b/i.test(text));

export const givesJson = ({ title, paths }: Feature, core: string) =>
  /\bapi\b/i.test(title) ||
  /\bJSON\b|\b(?:GET|POST|PUT|PATCH|DELETE) `?\/(?:api|v\d)\//.test(core) ||
  (paths.length > 0 && paths.every((path) => /(?:^|\/)api[/.]/.test(path)));

const isFreeToAll = (text: string) =>
  /\b(?:can be \w+|is (?:available|readable)|works) without (?:signing in|logging in|a token|an account)\b/i.test(
    text,
  ) && !/\b(?:no|not|never|nothing|only)\b/i.test(text);

export const isOpenToAll = ({ title, paths, assertions }: Feature, core: string) =>
  paths.some((path) =>
    /\/\(public\)\/|\/(?:routes|live|pages|views|controllers|app|templates)\/public\//i.test(path),
  ) ||
  /\bpublic\b(?! api| profile)/i.test(title) ||
  /\n(?:an? |the )?(?:public|unauthenticated)\b(?! api| key| holiday)/i.test(core.split('\n', 2).join('\n')) ||
  /\bwithout authentication\b|\b(?:gets|has) a public page\b/i.test(core) ||
  assertions.some(({ text }) => /^the public (?:list|page|site|catalog)/i.test(text) || isFreeToAll(text));

const scripting =
  /\b(?:react|vue|svelte|angular|htmx|livewire|liveview|turbo|hotwire|blazor|next\.?js|remix|nuxt|spa)/i;

const hasPlainPages = onceFor(({ stack, libraries, sentences }: Project) => {
  const said = [...stack, ...libraries, ...sentences].map(({ label = '', text }) => `${label} ${text}`);
  return (
    said.some((text) =>
      /\bserver-rendered\b|\brendered on the server\b|\bposts?,? (?:then|and) redirect|\bno (?:client-side )?javascript\b/i.test(
        text,
      ),
    ) && !said.some((text) => scripting.test(affirmed(text)))
  );
});

const serverTemplates =
  /\b(?:server-rendered|rendered on the server|(?:django|jinja2?|go|twig|html) templates|blade|erb|razor pages|thymeleaf|htmx|hotwire|turbo(?!repo|pack)|livewire|liveview)\b/i;
const browserApp = /\b(?:react|vue|svelte\w*|angular|blazor|next\.?js|remix|nuxt|inertia|spa)\b/i;

/** The line of the stack which shows that the server draws every page, though scripts may swap parts of one. */
export const servedPagesOf = onceFor(({ stack, libraries, sentences }: Project) => {
  const said = ({ label = '', text }: Fact) => affirmed(`${label} ${text}`);
  if ([...stack, ...libraries].some((fact) => browserApp.test(said(fact)))) return undefined;
  return sentences.find(
    (fact) => fact.passage?.inStack && serverTemplates.test(said(fact)) && !/mail|pdf/i.test(said(fact)),
  );
});

/** Its pages come whole from the server, so nothing in them waits for a call or catches one. */
export function isUnscripted({ assertions, statements }: Feature, project: Project): boolean {
  return (
    hasPlainPages(project) ||
    [...assertions, ...statements].some(({ text }) =>
      /\bjavascript (?:is )?(?:off|disabled|turned off)\b|\bwithout javascript\b|\bno javascript\b/i.test(text),
    )
  );
}

/** A place at an event is no account. */
const joinsSomething =
  /\b(?:event|class|course|shift|session|race|workshop)s? (?:registration|sign[ -]?up)|\bsign(?:ing)?[ -]?up (?:for|sheets?)\b/i;

/** Its callers are not signed in yet. That opens a door, so what is merely likely must also be said. */
export function comesBeforeSignIn({ title }: Feature, text: string, chance: number): boolean {
  if (/scopes|connect|on signup|guard/i.test(title) || joinsSomething.test(title)) return false;
  const isNamed =
    /\b(?:sign(?:ing)?[ -]?(?:in|up)|log(?:ging)?[ -]?in|password reset|reset password|forgot|self-regist\w+)\b/i.test(
      title,
    );
  const registers =
    /^(?:\w+ )?(?:accounts|auth\w*|registration)\b/i.test(title) &&
    /\bcan (?:register|sign up)\b|\b[a-z]+s (?:register|sign up)(?=[,.;]| (?:and|with|then)\b|$)|\/auth\//i.test(text);
  if (/\b(?:health ?check|landing)\b/i.test(title) || registers) return true;
  // People also sign up for a class, and sign in a visitor.
  return isNamed ? chance >= leastForCallers : chance >= sure && /\b(?:sign|log)s?[ -]?(?:in|up)\b/i.test(text);
}
