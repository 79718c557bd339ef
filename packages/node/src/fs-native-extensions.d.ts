// The package is pinned at 1.5.1, which ships no types, because 1.6 crashes Node 20 as it loads.
declare module "fs-native-extensions" {
  export function tryLock(descriptor: number, offset?: number, length?: number): boolean;
}
