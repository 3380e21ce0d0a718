import { Injectable, type OnModuleInit } from '@nestjs/common';
import { PATH_METADATA } from '@nestjs/common/constants.js';
import { DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';
import type { CallContract } from '#kernel';
import { assertDistinct } from '#platform/catalogue';
import { Contract } from './call.js';

/** Every call that this application serves. A route with no contract, and so no access rule, stops start-up. */
@Injectable()
export class CallRegistry implements OnModuleInit {
  readonly calls: CallContract[] = [];

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
    private readonly reflector: Reflector,
  ) {}

  onModuleInit(): void {
    for (const controller of this.discovery.getControllers()) {
      const methods = controller.instance as Record<string, () => unknown>;
      for (const name of this.scanner.getAllMethodNames(Object.getPrototypeOf(methods) as object)) {
        const method = methods[name];
        if (!method || !Reflect.hasMetadata(PATH_METADATA, method)) continue;
        const contract = this.reflector.get(Contract, method) as Partial<CallContract> | undefined;
        if (!contract?.access) throw new Error(`${String(controller.name)}.${name} needs @Call with an access rule.`);
        this.calls.push(contract as CallContract);
      }
    }
    assertDistinct(this.calls.map(({ method, path }) => `${method} ${path}`));
  }
}
