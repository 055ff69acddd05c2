import type { FileHost } from '../protocol/file-host.js';

const EVERY_MS = 250;

/**
 * Notices when a file changes on disk, since an editor reports that only within its workspace, if at all. It looks
 * again and again, because a watcher follows neither a link nor a folder that is remade or renamed.
 */
export class DiskWatch {
  private readonly stamps = new Map<string, string>();
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly files: FileHost,
    private readonly onChange: (uri: string) => void,
  ) {}

  /** To be called before the file is read, so that no change falls between the two. */
  add(uri: string): void {
    if (!this.stamps.has(uri)) this.stamps.set(uri, this.files.stamp(uri));
    this.timer ??= setInterval(() => this.look(), EVERY_MS);
  }

  keepOnly(uris: ReadonlySet<string>): void {
    for (const uri of this.stamps.keys()) if (!uris.has(uri)) this.stamps.delete(uri);
    if (this.stamps.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private look(): void {
    for (const [uri, before] of this.stamps) {
      const now = this.files.stamp(uri);
      this.stamps.set(uri, now);
      if (now !== before) this.onChange(uri);
    }
  }
}
