import type { Feature } from '../documents/feature.js';
import type { Fact } from './facts.js';
import type { Project } from './project.js';

const panelLabel = /^(?:back[ -]?office|admin(?:istration)?(?: (?:panel|ui|area|site))?|staff (?:panel|area|ui))$/i;

/** The package that generates a project's back office, where the feature's files lie in it. It has its own forms and routes. */
export const panelOf = ({ project, feature: { paths } }: { project: Project; feature: Feature }): Fact | undefined =>
  project.stack.find(({ label = '', text }) => {
    const [product] = (panelLabel.test(label) && /^\w{4,}/.exec(text)) || [];
    return product && paths.some((path) => path.toLowerCase().includes(`/${product.toLowerCase()}/`));
  });
