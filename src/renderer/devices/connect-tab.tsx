import './connect.css';
import type { ReactElement } from 'react';
import { Keys } from '../keys/keys.tsx';
import { PairedDevices } from '../pairing/paired-devices.tsx';
import { Sections } from '../shell/sections.tsx';
import { Agents } from './agents.tsx';
import { FoundDevices } from './found-devices.tsx';
import { PhoneList } from './phone-list.tsx';

const SECTIONS = {
  Agents: <Agents />,
  Phones: (
    <>
      <h2>Phones</h2>
      <PhoneList />
      <FoundDevices />
    </>
  ),
  'Paired devices': <PairedDevices />,
  Keys: <Keys />,
};

export function ConnectTab(): ReactElement {
  return (
    <div className="pane connect">
      <Sections tab="connect" sections={SECTIONS} />
    </div>
  );
}
