// The parts of htmx that the scripts use. transport.js loads it as a global.
declare const htmx: {
  config: object;
  ajax(verb: string, path: string, context: object): Promise<void>;
  swap(target: Element, html: string, how: object, options: object): void;
  defineExtension(name: string, extension: object): void;
};
