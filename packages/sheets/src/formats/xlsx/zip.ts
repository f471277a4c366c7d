import { InputError } from "@deckwright/engine";
import { Unzip, UnzipInflate, type Unzipped, unzipSync, zipSync } from "fflate";
import { MAX_UNPACKED_BYTES } from "../../limits.ts";

const MAX_PARTS = 5000;
/** Deflate grows a thousandfold at most, so one step gives 16 MB at most. */
const STEP = 16 * 1024;

function refuseSize(): never {
  throw new InputError(
    `Unpacked, it is past the limit of ${MAX_UNPACKED_BYTES} bytes or ${MAX_PARTS} parts. Save the tab of cards as CSV.`,
  );
}

function checkStatedSize(bytes: Uint8Array): void {
  let [parts, packed, unpacked] = [0, 0, 0];
  unzipSync(bytes, {
    filter: ({ size, originalSize }) => {
      packed += size;
      unpacked += originalSize;
      if (++parts > MAX_PARTS || packed > bytes.length || unpacked > MAX_UNPACKED_BYTES) refuseSize();
      return false;
    },
  });
}

/** The stated sizes may be false, so the bytes are counted too, and not kept. */
function checkTrueSize(bytes: Uint8Array): void {
  let unpacked = 0;
  const stream = new Unzip((file) => {
    file.ondata = (_error, piece): void => {
      unpacked += piece?.length ?? 0;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (unpacked > MAX_UNPACKED_BYTES) refuseSize();
  }
}

export function unpack(bytes: Uint8Array): Unzipped {
  checkStatedSize(bytes);
  checkTrueSize(bytes);
  return unzipSync(bytes);
}

/** With a fixed date, the same cells give the same bytes. */
export const pack = (parts: Unzipped): Uint8Array => zipSync(parts, { mtime: new Date(2000, 0, 1) });
