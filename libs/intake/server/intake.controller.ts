import { Controller } from '@nestjs/common';
import { uploadFile } from '#intake/contract';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { UploadFile } from './upload-file.js';

@Controller()
export class IntakeController {
  constructor(private readonly bus: Buses) {}

  @Call(uploadFile)
  upload(@Incoming() call: CallTo<typeof uploadFile>) {
    return this.bus.commands.execute(new UploadFile(call));
  }
}
