import { onceFor } from '../documents/memo.js';
import type { Fact } from './facts.js';
import type { Scoped } from './layers.js';
import type { Project } from './project.js';
import { inRuntime } from './scope.js';
import { chosenIn } from './words.js';

/**
 * A stack in prose names its products without saying what each is for: "We are using Rails 8". These are the roles of
 * the common ones. Any other is found by its label or its stated purpose.
 */
const roles = {
  framework:
    /\b(?:Rails|Django|Flask|FastAPI|Laravel|Symfony|Phoenix|Spring Boot|Quarkus|Ktor(?! [Cc]lient)|ASP\.NET(?: Core)?|NestJS|(?<!Stripe |Connect |American )Express|Fastify|Hono|Next\.js|Nuxt|SvelteKit|Remix|Axum|Actix|Gin|AdonisJS)\b/g,
  screens: /\b(?:Flutter|React Native|Jetpack Compose|SwiftUI|\.NET MAUI)\b/g,
  pages: /\b(?:Remix|Next\.js|SvelteKit|Nuxt|Vue|Angular|Blazor|Razor Pages|LiveView|Thymeleaf|Blade|ERB)\b/g,
  commands:
    /\b(?:[Cc]obra|[Cc]lap|[Tt]yper|argparse|[Cc]ommander|yargs|oclif|picocli|[Kk]ong|Thor)\b|(?<=`)click(?=`)|(?<=\w )Click\b/g,
  jobs: /\b(?:Solid Queue|Sidekiq|GoodJob|Celery|Dramatiq|Huey|Oban|pg-boss|BullMQ|Graphile Worker|Inngest|Hangfire|Quartz|Airflow|Procrastinate|Dagster|Prefect)\b/g,
  phoneJobs: /\b(?:[Ww]ork[Mm]anager|BGTaskScheduler|expo-background-(?:fetch|task))\b/g,
  timers:
    /\b(?:systemd timers?|pg_cron|Cloud Scheduler|EventBridge|CronJobs?|cron(?! route| secret))\b|\bthe host['’]s scheduler\b/g,
  screenState: /\b(?:(?:flutter_)?[Rr]iverpod|flutter_bloc|Redux(?: Toolkit)?|[Zz]ustand|[Pp]inia|MobX)\b/g,
  fetching: /\b(?:TanStack Query|React Query|react-query|SWR|Apollo Client)\b/g,
};

export type Role = keyof typeof roles;

/** A product, and the line that names it. */
export interface Product {
  readonly name: string;
  readonly fact: Fact;
}

const weighsUp = /\b(?:against|tempt\w+|tried|considered|looked at|talked|lost|overkill|later|if)\b|n['’]t us/i;

const namedIn = onceFor(({ stack, libraries, sentences }: Project) => {
  // Notes with no list of the stack tell of it as they go.
  const isEssay = stack.every(({ passage }) => !passage?.inStack);
  const split = sentences.filter(
    ({ passage, rank, text }) => passage?.inStack || (isEssay && rank === 0 && !weighsUp.test(text)),
  );
  const lines = [
    ...split,
    ...[...stack, ...libraries].filter((fact) => !split.some((one) => one.passage === fact.passage)),
  ];
  return lines.flatMap((fact) => {
    const said = chosenIn(`${fact.label ?? ''}: ${fact.text}`);
    return Object.entries(roles).flatMap(([role, product]) =>
      (said.match(product) ?? []).map((name) => ({ role, name, fact })),
    );
  });
});

const family = (name: string) => name.toLowerCase().replace(/^flutter_|s$/g, '');

/** The product that has a role in this feature's runtime. Where two share it, we cannot tell which is meant. */
export function productFor(role: Role, subject: Scoped): Product | undefined {
  const found = namedIn(subject.project).filter((one) => one.role === role && inRuntime(one.fact, subject));
  return new Set(found.map(({ name }) => family(name))).size === 1 ? found[0] : undefined;
}
