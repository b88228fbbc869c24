import type { Feature } from '../documents/feature.js';
import type { Fact } from './facts.js';
import type { Project } from './project.js';

const panelLabel = /^(?:back[ -]?office|admin(?:istration)?(?: (?:panel|ui|area|site))?|staff (?:panel|area|ui))$/i;

const liesIn = ({ paths }: Feature, product: string) =>
  paths.some((path) => `/${path}`.toLowerCase().includes(`/${product.toLowerCase()}/`));

/** Where the stack has a second way to draw screens, a feature's folder says that it uses that one. */
export function folderKitOf({ project, feature }: { project: Project; feature: Feature }) {
  const name = ['Filament', 'Livewire', 'Nova', 'ActiveAdmin'].find((product) => liesIn(feature, product)) ?? '';
  const fact = project.sentences.find(({ text, passage }) => name && passage?.inStack && text.includes(name));
  return fact && { name, fact };
}

/** The package that generates a project's back office, where the feature's files lie in it. It has its own forms and routes. */
export const panelOf = ({ project, feature }: { project: Project; feature: Feature }): Fact | undefined =>
  project.stack.find(({ label = '', text }) => {
    const [product] = (panelLabel.test(label) && /^\w{4,}/.exec(text)) || [];
    return product && liesIn(feature, product);
  });
