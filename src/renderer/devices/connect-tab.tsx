import './connect.css';
import type { ReactElement } from 'react';
import { Keys } from '../keys/keys.tsx';
import { PairedDevices } from '../pairing/paired-devices.tsx';
import { Scroller } from '../ui/content.tsx';
import { Agents } from './agents.tsx';
import { FoundDevices } from './found-devices.tsx';
import { PhoneList } from './phone-list.tsx';

export function ConnectTab(): ReactElement {
  return (
    <Scroller label="Connect" className="settings connect">
      <Agents />
      <h2>Phones</h2>
      <PhoneList />
      <FoundDevices />
      <Keys />
      <PairedDevices />
    </Scroller>
  );
}
