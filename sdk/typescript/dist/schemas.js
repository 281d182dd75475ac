// `make sdk` writes this file from openapi.yaml. Do not edit it.
export {};
