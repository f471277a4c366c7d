import { PROFILES } from "@deckwright/engine";
import { type ReactNode, useState } from "react";
import { profileOf } from "../session/seats.ts";
import { keep, recall } from "../storage.ts";
import styles from "./setup.module.css";

/** The id of the profile that this browser last chose. */
export function useProfile(): [string, (id: string) => void] {
  const [profile, setProfile] = useState(() => profileOf(recall("profile")).id);
  const choose = (id: string): void => {
    keep("profile", id);
    setProfile(id);
  };
  return [profile, choose];
}

export function ProfilePicker({ value, onChange }: { readonly value: string; onChange(id: string): void }): ReactNode {
  return (
    <div className={styles.profiles} role="radiogroup" aria-label="Profile">
      {PROFILES.map(({ id, name, emblem }) => (
        <label key={id}>
          <input type="radio" name="profile" checked={id === value} onChange={() => onChange(id)} />
          <span aria-hidden>{emblem}</span>
          {name}
        </label>
      ))}
    </div>
  );
}
