// What `make site` puts before service_worker.js.

declare const SITE: { html: string; shell: string[]; downloads: string[] };
