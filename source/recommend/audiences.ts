import type { Fact } from './facts.js';
import type { Scoped } from './layers.js';
import type { Project } from './project.js';
import { singular } from './words.js';

const outsiders = /\b(?:guest|visitor|customer|public)/;

/** "Guest pages…" and "The owner's screens…" bind what is built for those people. */
export function audienceOf(text: string, { roles }: Project): string | undefined {
  const [, who = ''] =
    /(?:^(?:an? |the |all |every )?|, (?:so|and) every )([a-z]+)(?:['’]s?)? (?:pages?|screens?|routes?|views?|area|lists)\b/i.exec(
      text,
    ) ??
    /^(?:when|if) [^,]{3,40} for an? ([a-z]+),/i.exec(text) ??
    [];
  const role = singular(who.toLowerCase());
  return roles.includes(role) || /^(?:customer|guest|staff|admin|public|office|portal|kiosk)$/.test(role)
    ? role
    : undefined;
}

export const wordsAndPaths = ({ text, feature }: Scoped) => `${text} ${feature.paths}`.toLowerCase();

/** A feature that names nobody else is taken to be for the project's own people. */
export function isFor(audience: string, subject: Scoped): boolean {
  const { project, traits } = subject;
  const said = wordsAndPaths(subject);
  const isOpen = traits.has('open') || traits.has('public');
  if (said.includes(audience) || (isOpen && isOutsider.test(audience))) return true;
  if (outsiders.test(audience)) return isOpen;
  const isForOthers = audience !== 'staff' && project.roles.some((role) => role !== 'user' && said.includes(role));
  return !isOpen && !isForOthers && !outsiders.test(said);
}

const isOutsider = /^(?:customer|client|visitor|guest|applicant|parent|patient|resident|member|buyer|public)s?$/i;

/** An office's diary names the drivers too, and turns them away. */
function isUsedBy(role: string, subject: Scoped): boolean {
  const { feature, text } = subject;
  const place = `${feature.title} ${feature.paths}`.toLowerCase();
  if (place.includes(role)) return true;
  const isTurnedAway = new RegExp(
    String.raw`\b${role}s? (?:gets? 40[13]|cannot (?:open|reach)|(?:is|are) refused)(?![^.]*\b(?:another|other|else))`,
    'i',
  );
  return wordsAndPaths(subject).includes(role) && !/office|admin/.test(place) && !isTurnedAway.test(text);
}

/** "What do drivers carry?" holds for the screens of those people alone. */
export function isForItsUsers({ basis, label = '', text }: Fact, subject: Scoped): boolean {
  // What stands in the office says nothing of a page for the public.
  if (subject.traits.has('open') && /^(?:the )?(?:office|staff)\b/i.test(text)) return false;
  const [, whose] =
    /(?:^(?:(?:on|upon|from|with) )?(?:what|which) (?:(?:devices?|phones?|screens?|equipment) )?(?:do|does|will)|\b(?:used by|devices for)) (?:the )?(?!people|users|they|you|we\b|it\b|the\b)(\w+)/i.exec(
      label,
    ) ?? [];
  if (whose && subject.traits.has('open')) return isOutsider.test(whose);
  return basis !== 'discovery' || !whose || isUsedBy(singular(whose.toLowerCase()), subject);
}
