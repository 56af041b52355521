// The parts of htmx that the scripts use. django-htmx loads it as a global.
declare const htmx: {
  ajax(verb: string, path: string, context: object): Promise<void>;
  swap(target: Element, html: string, how: object, options: object): void;
  defineExtension(name: string, extension: object): void;
};
