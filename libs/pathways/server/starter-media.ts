import { crc32, deflateSync } from 'node:zlib';
import { writePdf } from '#platform/pdf';

// The starter pathways' three files are drawn here, so that the package holds no binary content.

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A red patch on skin, with a dashed pen line round its edge. */
function markedEdge(): Buffer {
  const [width, height] = [480, 270];
  const rows = Buffer.alloc((width * 3 + 1) * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [across, down] = [(x - width / 2) / 170, (y - height / 2) / 95];
      const angle = Math.atan2(down, across);
      const reach = Math.hypot(across, down) / (1 + 0.08 * Math.sin(3 * angle) + 0.05 * Math.cos(5 * angle));
      const red = Math.min(1, Math.max(0, (1 - reach) * 4));
      const isInk = Math.abs(reach - 1) < 0.02 && Math.sin(24 * angle) > -0.3;
      rows.set(
        isInk ? [20, 40, 110] : [226 - 20 * red, 186 - 90 * red, 160 - 70 * red],
        y * (width * 3 + 1) + 1 + x * 3,
      );
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [pngChunk('IHDR', header), pngChunk('IDAT', deflateSync(rows)), pngChunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]);
}

/** Two tones a minute apart, as 8-bit mono WAV. */
function minuteTimer(): Buffer {
  const rate = 8000;
  const samples = Buffer.alloc(rate * 61, 128);
  for (const start of [0, 60 * rate]) {
    for (let index = 0; index < rate / 2; index++) {
      samples[start + index] = 128 + 60 * Math.sin((2 * Math.PI * 880 * index) / rate);
    }
  }
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  const fields = { 4: samples.length + 36, 16: 16, 20: 0x1_0001, 24: rate, 28: rate, 32: 0x8_0001, 40: samples.length };
  for (const [offset, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(offset));
  return Buffer.concat([header, samples]);
}

const QUESTIONS = [
  'Which medicine was it?',
  'What happened?',
  'How soon after the dose?',
  'How long ago?',
  'What treatment was needed?',
  'Which antibiotics have been taken safely since?',
];

const worksheet = () =>
  writePdf({
    title: 'Allergy history worksheet',
    footer: 'Model-written starter content',
    blocks: QUESTIONS.flatMap((heading) => [{ heading }, { text: `\n${'_'.repeat(85)}\n\n` }]),
  });

export const STARTER_MEDIA = {
  image: {
    name: 'Marking the edge of cellulitis',
    description: 'A drawing of a red patch of skin, with a dashed pen line along its edge.',
    draw: markedEdge,
  },
  pdf: {
    name: 'Allergy history worksheet',
    description: 'Six questions to ask about a drug allergy.',
    draw: worksheet,
  },
  audio: {
    name: 'One-minute timer',
    description: 'A tone, a minute of silence, and a second tone.',
    draw: minuteTimer,
  },
};
