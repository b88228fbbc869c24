import { isForItsUsers } from '../../../recommend/audiences.js';
import { keepsUploads } from '../../activities.js';
import { servedPagesOf } from '../../callers.js';
import { draws } from '../../fitted/screens.js';
import { all, any, does, has, inApp, not, on, type Premise, type Trigger, titled } from '../../rule.js';
import { builtWith, inTheStore, saying, toolFor, where } from './finding.js';
import { takesMany } from './size.js';

/** A front end with an API behind it never sees the store. */
const isServedWhole: Trigger = ({ project, surface }) =>
  surface === 'web' && !project.isStandalone && project.parts.every(({ side }) => side !== 'client');

export const screenState: readonly Premise[] = [
  where(not(has('static')), {
    also: toolFor(/\bfor (?:\w+ )?state\b|^state$|^(?:\S+ ){0,2}state (?:and|management)\b|\bserver (?:state|data)\b/i),
  }),
  where(not(has('static')), builtWith('screenState', 'State on screen is held with {product}.')),
  where(
    all(inApp, not(any(has('public'), has('remote')))),
    saying(
      /^\w+ (?:on the (?:phone|device) is the (?:source of )?truth|is the (?:source of )?truth on the (?:phone|device))\b/i,
    ),
  ),
  // A phone may work from a store of its own instead.
  where(
    not(any(has('static'), on('mobile'))),
    builtWith('fetching', 'Whatever it fetches from the server goes through {product}.'),
  ),
  where(
    all(isServedWhole, not(any(has('static'), has('public'), keepsUploads)), any(has('write'), takesMany)),
    inTheStore,
  ),
];

export const devices: readonly Premise[] = [
  {
    asked:
      /^(?:main|primary|target) (?:devices?|screens?)\b|^(?:screen priority|form factors?|tablet layouts?|mobile|phones?|tablets?)\?/i,
  },
  {
    asked:
      /^what (?:phones? |devices? )?(?:do|does|will) (?:the )?\w+ (?:mostly |mainly )?(?:carry|use|work on|have)\?/i,
    needs: /\b(?:phone|tablet|laptop|desktop)s?\b/i,
    holds: isForItsUsers,
  },
  where(
    on('mobile'),
    saying(/\bportrait(?: phones)? only\b|\bphones only[.,;]|\bphones and tablets\b|\bno tablet layouts?\b/i),
  ),
  where(
    not(has('static')),
    saying(
      /^(?:[\w'’-]+ ){0,2}(?:pages?|screens?|layouts?)\b[^.;]{0,40}\b(?:designed for|laid out for|built for|usable on|must work on|assumes?) (?:an? |the )?(?:\w+ )?(?:phone|tablet|laptop|desktop)s?\b/i,
    ),
  ),
];

export const screenStates: readonly Premise[] = [
  saying(
    /\b(?:every|each|all)\b[^.;]{0,40}\bloading\b[^.;]{0,12}\bempty\b|^(?:screens|lists|pages) have (?:an? )?loading\b|\bstates? (?:is |are )?modell?ed as\b[^.;]{0,20}\bloading\b/i,
  ),
];

export const emptyStates: readonly Premise[] = [
  ...screenStates,
  where(does('list'), {
    body: /^an empty list\b|\b(?:lists?)\b[^.;]{0,40}\bempty states?\b|\bempty state for every list\b/i,
  }),
];

export const servedPages: readonly Premise[] = [
  where(all(on('web'), not(any(has('static'), has('headless')))), {
    instead: () => 'Its pages are rendered on the server.',
    also: ({ project }) => [servedPagesOf(project) ?? []].flat(),
  }),
];

export const waits: readonly Premise[] = [
  ...screenStates,
  where(all(on('mobile'), not(any(has('public'), has('remote'), titled(/sign[ -]?in|log[ -]?in/i)))), {
    lead: 'What the device holds shows without the network:',
    ...saying(
      /^(?:the )?(?:screens|ui|app|views)\b[^.;]{0,20}\b(?:reads?|observes?|watch(?:es)?) (?:only )?(?:from )?(?:the )?(?:local|on-device|room|drift|sqlite)\b/i,
      /\b(?:no screen|nothing|never)\b[^.;]{0,20}\bwaits? (?:for|on|upon) (?:the |a )?(?:network|server)\b|\b(?:widget|screen|view)s? (?:shall |must |may )?never (?:calls?|touch(?:es)?) the network\b/,
    ),
  }),
  ...servedPages,
];

export const refusedForms = [
  where(
    draws.form,
    saying(
      /^(?:an? )?(?:invalid|bad|failed|rejected) (?:form )?(?:input|forms?|posts?|submissions?)\b[^.;]{0,80}\b(?:re-?render|shown again|comes? back|keeps?|kept|beside|next to)/i,
      /^(?:validation |field )?(?:errors|failures|messages) (?:re-?render|(?:appear|sit|are shown|go) (?:beside|next to|under))/,
    ),
  ),
];

export const shownFailures: readonly Premise[] = [
  saying(
    /\bunexpected\b[^.;]{0,80}\b(?:apology|error (?:page|screen|boundary)|plain (?:\w+ )?page|generic (?:message|error|page))\b/i,
    /\bthe (?:app|client|front ?end) (?:translates|turns|maps) (?:the|each|that) (?:error )?code\b/,
    /^(?:when|if) (?:something|anything) (?:breaks|goes wrong|fails)\b[^.;]{0,20}\b(?:say|show|tell)|^(?:if|when) (?:saving|a save) fails\b/,
    /\b(?:faults|exceptions)\b[^.;]{0,50}\b(?:apology|error (?:page|screen|boundary))\b/,
  ),
  where(
    draws.form,
    saying(
      /^forms keep\b(?!.*\b(?:if|when) (?!.*\b(?:fail|error|refus|reject|invalid)))|^when a form (?:fails|is (?:wrong|refused|rejected|invalid))\b|^an? failed (?:post|save|form|submission)\b[^.;]{0,80}\b(?:keeps?|kept)\b/i,
    ),
  ),
];

export const accountless: readonly Premise[] = [
  {
    also: ({ project }) => (project.noAccount ? [project.noAccount] : []),
  },
];
