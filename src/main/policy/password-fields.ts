import { essenceOf } from '../screen/keystrokes.ts';
import type { UiNode } from '../screen/node.ts';
import type { Screen } from '../screen/screen.ts';
import { loosely } from '../screen/text.ts';
import { contentOf } from '../screen/values.ts';

const PASSWORD_WORDS = [
  'password|passcode|passphrase|passwort|kennwort|wachtwoord|passord|lösenord|adgangskode|salasana',
  'mot de passe|contraseña|contrasenya|senha|palavra-passe|parolă|^parola(?! chiave)|şifre|jelszó|hasło|heslo|lozinka|zaporka',
  'пароль|κωδικός πρόσβασης|סיסמה|كلمة (?:ال)?(?:مرور|سر)|पासवर्ड|รหัสผ่าน|mật khẩu|kata sandi|kata laluan',
  '密码|密碼|パスワード|비밀번호|암호',
];
const PASSWORD = new RegExp(loosely(PASSWORD_WORDS.join('|')), 'u');
const PASSWORD_IDENTIFIER = /pass(word|code|phrase)[\W_]?(text)?[\W_]?(field|input)?$/i;
/** "Password hint" and "Email to reset your password" name other fields. */
const ANOTHER_FIELD = /hint|search|e-?mail|user ?name/;

/**
 * Knows a password field while it shows its text, whoever filled it: by having seen it masked, or by its name,
 * since the owner may tap Show between two reads.
 */
export class PasswordFields {
  private readonly seenMasked = new Set<string>();
  /** What an agent typed into one while it showed its text. That agent may read it back. */
  private readonly typedInView = new Set<string>();

  follow({ source, app }: Screen): void {
    const plainNames = new Set(source.nodes.filter(showsText).map((node) => nameOf(node, app)));
    for (const node of source.nodes.filter(({ kind }) => kind === 'SecureTextField')) {
      const isNamed = Boolean(node.identifier || node.label || node.placeholder);
      const name = nameOf(node, app);
      this.seenMasked.add(isNamed && !plainNames.has(name) ? name : nameAndPlaceOf(node, app));
    }
  }

  isRevealed(node: UiNode, app: string | undefined): boolean {
    if (!showsText(node)) return false;
    return (
      this.seenMasked.has(nameOf(node, app)) || this.seenMasked.has(nameAndPlaceOf(node, app)) || isNamedAsOne(node)
    );
  }

  showsPassword(node: UiNode, app: string | undefined): boolean {
    const content = contentOf(node);
    if (!content || !this.isRevealed(node, app)) return false;
    return !this.typedInView.has(nameOf(node, app) + essenceOf(content));
  }

  expect(node: UiNode, app: string | undefined, content: string): void {
    if (this.isRevealed(node, app)) this.typedInView.add(nameOf(node, app) + essenceOf(content));
  }
}

function showsText({ kind }: UiNode): boolean {
  return kind === 'TextField';
}

function isNamedAsOne({ label, placeholder, identifier = '' }: UiNode): boolean {
  const names = [label, placeholder].map((name) => loosely(name ?? ''));
  if (names.some((name) => ANOTHER_FIELD.test(name))) return false;
  return names.some((name) => PASSWORD.test(name)) || PASSWORD_IDENTIFIER.test(identifier);
}

function nameOf({ identifier, label, placeholder }: UiNode, app: string | undefined): string {
  return JSON.stringify([app, identifier || '', label || '', placeholder || '']);
}

/** For a field whose name does not tell it from its neighbours. */
function nameAndPlaceOf(node: UiNode, app: string | undefined): string {
  return `${nameOf(node, app)}${node.rect.x},${node.rect.y}`;
}
