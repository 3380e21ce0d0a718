import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { LiveGateway } from './live.gateway.js';
import { Rooms } from './rooms.js';

@Module({ imports: [DiscoveryModule], providers: [Rooms, LiveGateway] })
export class LiveModule {}
