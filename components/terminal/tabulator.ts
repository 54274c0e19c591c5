import type { Signature } from '../../src/game/signature.ts';
import type { Tabulation } from '../../src/terminals/tabulate.ts';
import { noOpinion } from '../../src/terminals/verdict.ts';

interface Question {
  body: string;
  reply: (tabulation: Tabulation) => void;
}

/** Asks a worker for tables. Only the latest question is answered, so none ever queue up. */
export class Tabulator {
  readonly #signature: Signature;
  #worker: Worker | undefined;
  #sent: Question | undefined;
  #latest: Question | undefined;

  constructor(signature: Signature) {
    this.#signature = signature;
  }

  ask(body: string, reply: Question['reply']): void {
    this.#latest = { body, reply };
    if (!this.#sent) this.#send(this.#latest);
  }

  /** What has been asked so far gets no reply. */
  forget(): void {
    this.#latest = undefined;
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = this.#sent = this.#latest = undefined;
  }

  #send(question: Question): void {
    this.#sent = question;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ signature: this.#signature, body: question.body }, []);
  }

  #start(): Worker {
    const worker = new Worker(new URL('./tabulate-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Tabulation>) => this.#receive(data));
    worker.addEventListener('error', () => {
      const waiting = this.#latest;
      this.close();
      waiting?.reply(noOpinion({ key: 'judge.noWorker' }));
    });
    return worker;
  }

  #receive(tabulation: Tabulation): void {
    const sent = this.#sent;
    this.#sent = undefined;
    if (this.#latest === sent) sent?.reply(tabulation);
    else if (this.#latest) this.#send(this.#latest);
  }
}
