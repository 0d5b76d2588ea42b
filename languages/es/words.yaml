# yaml-language-server: $schema=../../schemas/catalogue.json
version: 1
language: es
