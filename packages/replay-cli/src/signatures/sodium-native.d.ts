// The package ships no types. It is pinned, because an addon that is built for a later Node can crash an earlier one.
declare module "sodium-native" {
  const sodium: {
    crypto_sign_verify_detached(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean;
  };
  export default sodium;
}
