import { Controller } from '@nestjs/common';
import { getEnvironment } from '#health-services/contract';
import { Config } from '#platform/config';
import { Call } from '#platform/http';

@Controller()
export class HealthServicesController {
  constructor(private readonly config: Config) {}

  @Call(getEnvironment)
  environment() {
    return { environment: this.config.settings.WARDLIGHT_ENVIRONMENT, demo: this.config.demo };
  }
}
