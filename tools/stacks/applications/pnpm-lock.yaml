lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    dependencies:
      json-server:
        specifier: ^0.17.4
        version: 0.17.4(supports-color@10.2.2)
      piscina:
        specifier: ^5.4.0
        version: 5.4.0
      pm2:
        specifier: ^7.1.5
        version: 7.1.5(supports-color@10.2.2)
      serve:
        specifier: ^14.2.8
        version: 14.2.8(supports-color@10.2.2)
      smtp-server:
        specifier: ^3.23.9
        version: 3.23.9
      telegraf:
        specifier: ^4.16.3
        version: 4.16.3(supports-color@10.2.2)
    devDependencies:
      '@sveltejs/adapter-node':
        specifier: ^6.0.6
        version: 6.0.6(@sveltejs/kit@3.7.1(@sveltejs/vite-plugin-svelte@7.5.0(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)))(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)))(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))
      '@sveltejs/kit':
        specifier: ^3.7.1
        version: 3.7.1(@sveltejs/vite-plugin-svelte@7.5.0(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)))(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))
      '@sveltejs/vite-plugin-svelte':
        specifier: ^7.5.0
        version: 7.5.0(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))
      better-sqlite3:
        specifier: ^13.3.0
        version: 13.3.0
      egg:
        specifier: ^4.3.0
        version: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      nitropack:
        specifier: ^2.14.0
        version: 2.14.0(acorn@8.19.2)(bare-buffer@3.7.5)(better-sqlite3@13.3.0)(mysql2@3.27.0(@types/node@26.6.13))(rolldown@1.6.0)(supports-color@10.2.2)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))(xml2js@0.6.2)
      node-red:
        specifier: ^5.0.12
        version: 5.0.12(debug@4.3.7(supports-color@10.2.2))(supports-color@10.2.2)
      svelte:
        specifier: ^5.66.0
        version: 5.66.0
      verdaccio:
        specifier: ^6.10.4
        version: 6.10.4(bare-buffer@3.7.5)(supports-color@10.2.2)(typanion@3.14.0)
      vite:
        specifier: ^8.4.6
        version: 8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)

packages:

  '@babel/helper-string-parser@7.29.20':
    resolution: {integrity: sha512-sPRQqeKNPZPktD7DhGmytVyH0Ay2SSAMww5db18ElaHSYjeQAJU6sDteBQSNRK9lJyOMPReVD5AzsFDAE2vhew==}
    engines: {node: '>=6.9.0'}

  '@babel/helper-validator-identifier@7.29.20':
    resolution: {integrity: sha512-k1kpe/n+l8pQW3pgxjRZQbnesfk1DSQpVV7pQ98VEe0EtK4LD79cFg576z6epzA/5WsKv5Gm866TD2tkH2+kvA==}
    engines: {node: '>=6.9.0'}

  '@babel/parser@7.29.21':
    resolution: {integrity: sha512-PBD4t1z/yythmTKxpfqMBzoILri96GfWiGk/oB9N6D9dRdX+8MRgv7SWuS2JKGMgqzPv8OmCRjQndxa0y9km7Q==}
    engines: {node: '>=6.0.0'}
    hasBin: true

  '@babel/runtime@7.29.22':
    resolution: {integrity: sha512-06fZmvFm1sGjnLF/9tL0fO1XOhCFiZ3cwEQUAZokf9KdUF+2IZoD6ezqyQ6sv6zSTAZ0JC091EmUQ7oIu+Nh4g==}
    engines: {node: '>=6.9.0'}

  '@babel/types@7.29.22':
    resolution: {integrity: sha512-o5UJI+p9938huOU+n+a9VNW/+7aWS9z29ioT2fq2FljVC9PurhXoQWfwAcs25PmygjFqXgqfhUOoNM+CKY/vNA==}
    engines: {node: '>=6.9.0'}

  '@cloudflare/kv-asset-handler@0.4.2':
    resolution: {integrity: sha512-SIOD2DxrRRwQ+jgzlXCqoEFiKOFqaPjhnNTGKXSRLvp1HiOvapLaFG2kEr9dYQTYe8rKrd9uvDUzmAITeNyaHQ==}
    engines: {node: '>=18.0.0'}

  '@cypress/request@4.0.1':
    resolution: {integrity: sha512-y20e+e6dFYkOUUJLVUZTsJRuTiXZaUQ32WD+R/ux/HBybbTx4ge7cNINcua0pU8+SNkKuRbOF12mBmzuzM8n5w==}
    engines: {node: '>= 14.17.0'}

  '@eggjs/agent-runtime@4.2.0':
    resolution: {integrity: sha512-gdOAJBMu23YdfS+3n9HBN9fqb6sM23n5IQsdV8S9sw2HaewBJZ6WvKb8P+drRMZUROtp65aP3CdS9opKH2WsRg==}
    engines: {node: '>=22.18.0'}

  '@eggjs/ajv-decorator@4.2.0':
    resolution: {integrity: sha512-c2qV4frEVQj98JyBurcSoBQdKPUN8ZW8ntV2LhmBsyoSmSxZULc30WPVTprMAFKsNBzykp0+GJjsf61I+EGqQw==}
    engines: {node: '>=22.18.0'}

  '@eggjs/ajv-formats@3.0.1':
    resolution: {integrity: sha512-9l+dQY9y0klfNpC3576YZs5gdUrTEsV+qgUp7RUIaP9TcNHtcJ+hFsgzCQiIwwYJaM7upbYDWr0pk3f8qQvhow==}

  '@eggjs/ajv-keywords@5.1.1':
    resolution: {integrity: sha512-+wUIlwNeHd/MKtQQFTdezkL0sqh91oTO4gyYHTuaJtFDJvf1TFjpLiTaNpq3Z783nvcUeKVOsbBThATVRkj7tg==}

  '@eggjs/ajv-plugin@4.2.0':
    resolution: {integrity: sha512-2kUy0dO7uYlbN+xBj8AFvbSJpPr/THrWSEcZHbyTYKBoVBV/Ge4NlogyMAnPflQXtUn19N+8gnEE+FZLZVGf/Q==}
    engines: {node: '>=22.18.0'}

  '@eggjs/aop-decorator@3.88.7':
    resolution: {integrity: sha512-HI+4830lUlvh7eT+/JQLDK359I/qfltjGe527UGLQX6BfiATFniVANmrXAli9N4bmEcPjSTlPUX47QRBOD3aCw==}
    engines: {node: '>=14.0.0'}

  '@eggjs/aop-decorator@4.2.0':
    resolution: {integrity: sha512-LhyuY5uerU5sLLrJ3wt1LaASBwwBOfr131Rlu5nHrxGs9l5reAE4oEoDLhprwkOxTlZmQERU2F0JPetkjf76gA==}
    engines: {node: '>=22.18.0'}

  '@eggjs/aop-plugin@4.2.0':
    resolution: {integrity: sha512-o0hn/ddqUOKOT40L+xavDp4l+Cir8aIztQuxm81KhfqiZLizkrYvVjnOpX8TPWnKYtpcTzIiuUWNFYR1RhqV8g==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      '@eggjs/tegg-plugin': 4.2.0
      egg: 4.3.0

  '@eggjs/aop-runtime@4.2.0':
    resolution: {integrity: sha512-lEUCPdOef500TVegHtZ4YrZu1T6UV3gNXdlggVrhBaqkW+Ew+CW4j8vKIL9xqif3FTPsGFXLiOjHzmefCsnQBQ==}
    engines: {node: '>=22.18.0'}

  '@eggjs/background-task@4.2.0':
    resolution: {integrity: sha512-1mVdQ4FqZ3/VuJYiF1qGHwg5Z0//ApWS96N23HfWi7rPSCMSJv0z3EHGSSANsKrnMHcwQP+6FCMG1H8OK0BV6g==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/cluster@4.2.0':
    resolution: {integrity: sha512-G5pkNNIIGiJin+odMl6wKHb707RMOgtaliR70poVCqIsPFrhg4bNTV3byjCsiITMowp5Zurym2dvkOVO3cZvPg==}
    engines: {node: '>=22.18.0'}

  '@eggjs/compressible@3.0.0':
    resolution: {integrity: sha512-Bz/u+0zhmZ/44xdIL1MLfknaDFQpE+bSfJ4OjCb2NnHpg+LVmmNwEpRW4hUi3v2MhaO3sNWD93gBTtJ00q2iIA==}
    engines: {node: '>= 18.19.0'}

  '@eggjs/controller-decorator@3.88.7':
    resolution: {integrity: sha512-nFb2hOQ2wcaKsNJiziJJRRv0fPmxe9sLJi3QAqJ7EEBoCWb/FroC4L3rppqIjbLR/Z54K0xxUsvYntxqmiDE8Q==}
    engines: {node: '>=14.0.0'}

  '@eggjs/controller-decorator@4.2.0':
    resolution: {integrity: sha512-yLHUcWV/bKqc73OEXapD8bb0MsLuY6otQ4UDP0ZGcrljYEbxFWItFMBu32r6XmN/yKdn6CJTlNf3dtd9vSgcpA==}
    engines: {node: '>=22.18.0'}

  '@eggjs/controller-plugin@4.2.0':
    resolution: {integrity: sha512-Yg6PbDSubc42S7yf7CFiR/H4haLLwbLAjTbua2cccWIVLbGGkAo/GjG94/wUGCfKEhif2sGaeAgM8/lqFmxANA==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      '@eggjs/tegg-plugin': 4.2.0
      egg: 4.3.0

  '@eggjs/controller-runtime@4.2.0':
    resolution: {integrity: sha512-NcJ1T60xJuznxuwboQIhf1QV7mg0uUYZiBEvlsN8wDjAE/g2WRPKCOyu5QOx7uS4K6ObVfD0CLHTBpdyyx5grQ==}
    engines: {node: '>=22.18.0'}

  '@eggjs/cookies@3.1.0':
    resolution: {integrity: sha512-rFDJqUHYanrsKWtVqYutVYjQSgi60MSYagdG0N5795vGd9LyJdxFQCG9dMOWUzHumRMfxFi4EjcjDZA+CcErdw==}
    engines: {node: '>= 18.19.0'}

  '@eggjs/cookies@4.2.0':
    resolution: {integrity: sha512-zAYQOfI+cyVkv87KocFFZakoYTWMzv+Kc+bxoIgyRzYU1/kSZcXSHTySoGikh9dMYf46Et+sDWgbzcF8friSbg==}
    engines: {node: '>=22.18.0'}

  '@eggjs/core-decorator@3.88.7':
    resolution: {integrity: sha512-0Rvtek6lDccfeCDt3rCyOqpTPA4u/nc+Xh4ufiyhIqUjGlpeZqGvTIGlHUrp4WsPKtiMvGtOfVDGqWqCW+IvBA==}
    engines: {node: '>=14.0.0'}

  '@eggjs/core-decorator@4.2.0':
    resolution: {integrity: sha512-dIEBiL16mFsuNJnkm6xNB22uUp2cZzE4j4LFYOG/0HmD8Alms/NMd6xAlKWZft8Ns1DR8aTnNgk0eNy4/AY6pA==}
    engines: {node: '>=22.18.0'}

  '@eggjs/core@7.2.0':
    resolution: {integrity: sha512-zBp/FqybLKxyvwlwK0NTdAn9T38cFuUYjDjQK7f2HQnyy3/YFjuJX0yoqVF8/coHxfaVi0FedzDFB86yEQSq0Q==}
    engines: {node: '>=22.18.0'}

  '@eggjs/dal-decorator@4.2.0':
    resolution: {integrity: sha512-qiKssvS3AUvJW1w8GbYREJwdu8Iuoqrewbb8D4LX3RGxTLLKrrui4B5DxP0X7KGOmqxW8CXwrT7V6BWLkJIrdA==}
    engines: {node: '>=22.18.0'}

  '@eggjs/dal-plugin@4.2.0':
    resolution: {integrity: sha512-JYj+h2RiF/95SYECSPxWqFsgOzKkoWa/aM0nZUuo/OQlORh8a749FTZ2YG8Vx5EVVj0AGO0pWbI2lQ/sHYIyGQ==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      '@eggjs/tegg-plugin': 4.2.0

  '@eggjs/dal-runtime@4.2.0':
    resolution: {integrity: sha512-rvqTrKQPcH7Aahtu/N0j2lm+ZYDwTdlIUTJPbnH8m9s0h3/opTrjnynoK27cJLZNCA/lnRicyt/zJhmuBW1pyQ==}
    engines: {node: '>=22.18.0'}

  '@eggjs/development@5.2.0':
    resolution: {integrity: sha512-2PJx9kHoGcir2DLf6Y0z0DQn0fLS7lulBqOBNlpNLopr3HI5BqQ/iNyr3znGuelPUdHzKyG30iu9PqXTa+30jw==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/dynamic-inject-runtime@4.2.0':
    resolution: {integrity: sha512-WybI9xHaP/EviHObIEOGeoRXXMOm30zNiodYGFQtwoCRvO34gRqhv6MrT6fFIWDMW1PnwIzoe2/QheXatQqodg==}
    engines: {node: '>=22.18.0'}

  '@eggjs/dynamic-inject@4.2.0':
    resolution: {integrity: sha512-wr6G7Tgbtk3LsCf4E1DFBn6W5uk636jVsOUixZUHkj/IMQ/+FJTZz1Lx92RKNqJbWIu0B+BUkM+vSKeVThhNsg==}
    engines: {node: '>=22.18.0'}

  '@eggjs/errors@3.2.0':
    resolution: {integrity: sha512-3W96Vy/fSwBwu8zfvcb02CQt5vzT+kOdSP+fcLQiFZ0nYDESDCdIxD6xgleEzdKeNapRpe1SQb38IvE/JN4LJw==}
    engines: {node: '>= 22.18.0'}

  '@eggjs/eventbus-decorator@4.2.0':
    resolution: {integrity: sha512-NCv76vz4mX5j6vilCKVDjIQT2tg0KOkRCIj3kEqWw3knM0//PbW1VUQWMNyJBRqKqusTA6SsJKv1jUSfzNuGdw==}
    engines: {node: '>=22.18.0'}

  '@eggjs/eventbus-plugin@4.2.0':
    resolution: {integrity: sha512-oiZdLKpogyLbXjPnwuSLe2E8AqSB7CyJorMnS5V9g8LYVXywfs2l24n8uIQFqh/U4XYZEGFwiUM2Zpyd+21/bQ==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      '@eggjs/tegg-plugin': 4.2.0
      egg: 4.3.0

  '@eggjs/eventbus-runtime@4.2.0':
    resolution: {integrity: sha512-G+bhVeTk2GB+UuNTbBFYxyHe0nUJsIzqpRZh16gcfh5gLmF7bf+GUfCAJsKx0HQsAsttsbGmFjp+ZhlJptt+4w==}
    engines: {node: '>=22.18.0'}

  '@eggjs/extend2@5.2.0':
    resolution: {integrity: sha512-fbfDhUmBR1xQe4mhO/5JeSwJ3wmnQwO3c54n9t+iZ+5mIiSgV4ctInteEFRNCoGgK2T3DVbx25KfyTDFfvsqOw==}
    engines: {node: '>=22.18.0'}

  '@eggjs/i18n@4.2.0':
    resolution: {integrity: sha512-Tbp3EP6seo45h7zK3U6ZfHj8R/THZkpyCQ8cKDOt2+yAGus+h6c9B1mjBYTDWkAa+vkhjuYzcso7wO/LDmcUFg==}
    engines: {node: '>= 22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/ip@2.1.0':
    resolution: {integrity: sha512-jOsufOpySKBld+N1GG8IAW9EEQNmQ6bDaBnrRlYFk6AspoxG8gAzXSW93ZFfEPwscS5rL7UbDUKyIHUkmkTPyw==}
    engines: {node: '>= 14.0.0'}

  '@eggjs/jsonp@4.2.0':
    resolution: {integrity: sha512-9ORFcLwsSVTQ3Nm0XZJXrk0MkFWrWJdYODElqoAf3XJHXQ48px+oEw/WhdgwgBunhon+Y3b6UiK2ulU/daQDEA==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/koa-static-cache@7.2.0':
    resolution: {integrity: sha512-d5DIJRs/6EtPBRxXeJGIvhBcXxX7C0yssf1M+yCHxu7m3/ZUmlKoI/2QrTl0W70ta3Tzg3Y2h7s6E1f0iYLfUg==}
    engines: {node: '>=22.18.0'}

  '@eggjs/koa@3.3.0':
    resolution: {integrity: sha512-K7DTXki3gNlzlxbopuRT8W0w95bf8wxmzdgUsdqD0VhaL1QsNLgnu8K5Jmlha1z6ZnKXTLIGJ2SDyzulwKHj2A==}
    engines: {node: '>=22.18.0'}

  '@eggjs/lifecycle@4.2.0':
    resolution: {integrity: sha512-prwVSuElvzeVRh4vbwn8o/XaS7tQpgnZPcPW2nlLhUQOzIBLcvRYM3adVvolqiv4NaZDoeWp8KmNFvD87AtgJQ==}
    engines: {node: '>=22.18.0'}

  '@eggjs/loader-fs@1.2.0':
    resolution: {integrity: sha512-gFpph2vc3jj8isnBJjIzKUjc6sDOxUBjPjqmlKQM4mYB9ZxE71Ui4SxPJwJCgx85RtzsMIfuK1sClkwpTJbQrQ==}
    engines: {node: '>=22.18.0'}

  '@eggjs/logrotator@5.2.0':
    resolution: {integrity: sha512-iXuNOZ5aQe0qmgDnWySS3F44BtnAXuZgJEyieUlrN4DHKeMzf+DCMlCOfSpeDbK6TTjnkO7lIsj0iMchKfDZtQ==}
    engines: {node: '>= 22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/metadata@4.2.0':
    resolution: {integrity: sha512-AkJC/DXtm454kzb8QVP6xUNdB2Uz8qtuMcIgFu1L16tbkajnRgEhMIbiDEyOVeAcg9YltkyenhNW1Rj5kt8b3Q==}
    engines: {node: '>=22.18.0'}

  '@eggjs/module-common@4.2.0':
    resolution: {integrity: sha512-LCjqoxoHhMjrFbIR5+D8qjgedO4YXF4tOz/GzF3Ut7Pp/ULXq+xFZM5//3F+avgXIzBkTqN9BO0WPixG1HLkew==}
    engines: {node: '>=22.18.0'}

  '@eggjs/multipart@5.2.0':
    resolution: {integrity: sha512-JvcaMyF5cJdwu03S3+Vf01uTIZ9rquDBEd7j1qX2O6+ZRNlojD0/8eBPdlvf0Vo6PWqvOt4k8h4QucZjgADi2g==}
    engines: {node: '>= 22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/onerror@4.2.0':
    resolution: {integrity: sha512-HNvMbty2sFUQk91IjniHmBXi0Wine3nJuTtIiLaWmUicR0qI7Np/6dGiX6IRYmwgQbWufgCsmTCun2ABR3bVxQ==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/orm-decorator@4.2.0':
    resolution: {integrity: sha512-rgVe40mMirHjDeOkReLr/75LeZODkpCASTsEykDPCFeAb0W69eZAQEHcWfDzULnBzqJEx3ylyI7opA5V+Ag3Nw==}
    engines: {node: '>=22.18.0'}

  '@eggjs/orm-plugin@4.2.0':
    resolution: {integrity: sha512-K04fd/nO3UmtnHcQ7dLM3mkMWKOLM9cdfQtoos7KUx/KiwPt/Jj9sGV9KdJ6/jsFIt5equwgZRN6uVDmRcgH3A==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      '@eggjs/tegg-plugin': 4.2.0
      egg: 4.3.0

  '@eggjs/path-matching@3.2.0':
    resolution: {integrity: sha512-WqEF74kme1SKJy4RPOLKq+NbY0I+zLAHvZ8PBDmIV48WXYszpINBAkwqjlF6ezLlImXLi0BryxMNv3BINpo9zA==}
    engines: {node: '>=22.18.0'}

  '@eggjs/rds@1.5.0':
    resolution: {integrity: sha512-RFgiEzAJhHbNTFo1s47VnlAgZvoW7f88/+KWsgGS8N+ES9Z9i30X/cxjva1BLm3ROg07nxYx98tr2RLWu30Pnw==}
    engines: {node: '>= 16.17.0'}

  '@eggjs/router@4.2.0':
    resolution: {integrity: sha512-q/iPu2WdINN7ww5zh+kiJ7KKyN8S6IMTsOP1OzcdS7+4ZMZGWC3fQYJq6ZOIOYkMNJ6KHIS0NuuD61dlqC57Rg==}
    engines: {node: '>=22.18.0'}

  '@eggjs/schedule-decorator@4.2.0':
    resolution: {integrity: sha512-Y8nUH6lAvXp9ZdFia+hR2peCtZCdgpzCLmZO2edJGrRTlmeI1zBsAB+tNOn7kTB+F+caImhtOcCkx8DZq01vAw==}
    engines: {node: '>=22.18.0'}

  '@eggjs/schedule-plugin@4.2.0':
    resolution: {integrity: sha512-B53hoRIbGhXIvhTJZrK1txZ5+jBNkvN6G/SjbEws8hW2rm+8eq054rqf25xd/EIovMB2WyDNbSOpAwIqsYRtGA==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      '@eggjs/tegg-plugin': 4.2.0
      egg: 4.3.0

  '@eggjs/schedule@6.2.0':
    resolution: {integrity: sha512-bMK12JTPCH8bgK0Y7N/ckx3RC2frjL2e9SXDEOSztHKAo2+IWWlsJ4SlLJNQniuEBc5FASIR+e1a5TSRMJmHpQ==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/security@5.2.0':
    resolution: {integrity: sha512-cIUvxakBfwPb/kZhEvP69JgPzUZ2zY1NI8d14OM8uMm1Wl/Cf5bGv5XAiQwURqJ10KYtbHW2uR7WwvvByh+PCg==}
    engines: {node: '>= 22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/session@5.2.0':
    resolution: {integrity: sha512-u0Y5ZS+QOPOPAXGTEklQgqCLAEd8vf5+JkrQnkkazlXxXq+4Oh5JGe8KmMyrOvolWhXp8Qhrhp89+nwBcRFfTA==}
    engines: {node: '>= 22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/standalone-decorator@4.2.0':
    resolution: {integrity: sha512-TvutMbRX3ptkqMsZuempU0CSYMYfQQ2rfsoGdw0i8Cyr4wSC1uWsr7CQAoeBKe5Y9dv/WtFpEip8Jkjbvb2Y4A==}
    engines: {node: '>=22.18.0'}

  '@eggjs/static@4.2.0':
    resolution: {integrity: sha512-JvoEZlG8YQkl/MNjT80YWqCjEKhTg59J/egIxS4QijGjxxbcog/mLz3Y3wiUu7x4aviFrtIGRrGraEF1zbLEfw==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/tegg-common-util@3.88.7':
    resolution: {integrity: sha512-4FHeJfotpE+tRKGoUzISdPA3bd7oPVg3VOPYWvX7lgyTwUXEY18tNWehG1s5IQiw2UPb8pZmEupmEP7MbmzuNA==}
    engines: {node: '>=14.0.0'}

  '@eggjs/tegg-common-util@4.2.0':
    resolution: {integrity: sha512-ueJ8yIriA1MQ3Gr8SOoPL0giYfI3NGqomo4FU0iIZ0jFS6qoUrSIhXkBoK7IWbO7KrNs0R4+sSscNkXIawUAdw==}
    engines: {node: '>=22.18.0'}

  '@eggjs/tegg-config@4.2.0':
    resolution: {integrity: sha512-p2Kx9c27S5mqoVGJTt9i8Y42Fmj3A3uJldXC3QQLFTrBHw8lXw5Teqymo4HR0jmk3UjVqMLWbu5zkQENKfQMFw==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/tegg-lifecycle@3.88.7':
    resolution: {integrity: sha512-2OCJUoMsR86339AsJ7HCuETuOEvaNfQQP+XVqU0UqIEX6H6GRnX1YWZ4Y4vH/raBZHrX1yrg5IvzXBAXQ2T8GA==}
    engines: {node: '>=14.0.0'}

  '@eggjs/tegg-loader@4.2.0':
    resolution: {integrity: sha512-JcqSwa2uA2LE1ERhXmJmy5VUpkfZmD4X8KEgDX57jVPiL3bfD8UlezERUszulYHJOxB4P8zimKrgfyqrx/LlIg==}
    engines: {node: '>=22.18.0'}

  '@eggjs/tegg-metadata@3.88.7':
    resolution: {integrity: sha512-TT2jtbLN66nAfhNfoITceFsFXz/h+DVZQbp1L0chd45u/R1AZtze6QRQvS0CUf/L6ultdMzHsgWoY0zOS6v/wg==}
    engines: {node: '>=14.0.0'}

  '@eggjs/tegg-plugin@4.2.0':
    resolution: {integrity: sha512-aSDrEIyenSSKoN4shDIq/1m/v3sM44PfcvPNoRlFrzFxBz6c5ZTWgoNXfy51YWGWCibUmD8iWqRfPuaimtlxsA==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      '@eggjs/tegg-config': 4.2.0
      egg: 4.3.0

  '@eggjs/tegg-runtime@4.2.0':
    resolution: {integrity: sha512-AESZXorwFh3EM2faq257IJ7YEcxD5+93YPWCZ69clic8u3enUKVx9BBQ8OrkzfEK1UpMe1byllFcRaZ+rYEPgg==}
    engines: {node: '>=22.18.0'}

  '@eggjs/tegg-types@3.88.7':
    resolution: {integrity: sha512-uXlH10gjzaI5ft+USW7jB79tHMm4ERfVebnvt7T27wFX5pZX9tu6Wzt+fXj/fIQ6yVIkTgAlIVU8BActKF0ykQ==}
    engines: {node: '>=14.0.0'}

  '@eggjs/tegg-types@4.2.0':
    resolution: {integrity: sha512-lgmo4jhiYML03dVhkXvkI0/hdefLbjxW0hlGM9d/B76JBsrgjha+xi60lMFIGgxui28HeppGFTkEt150YnH32A==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/tegg-websocket-runtime@3.88.7':
    resolution: {integrity: sha512-pwmIjAn90GlYqNJ1TvLUKhmtsnJXsIXEj53ZO9B+Q+Uu5zfDi9uI1p0yXpiRL6sOSYhhu/Y18gcTrzllVXteSQ==}
    engines: {node: '>=14.0.0'}

  '@eggjs/tegg@4.2.0':
    resolution: {integrity: sha512-4MSuqAz2da50GXcFYIly8vq4jqYLmxZMl409Z7JlCq+ei98ELyQ4En1TYaUH9i/7k3jpQ6+sijPSvOK4nCiYQg==}
    engines: {node: '>=22.18.0'}

  '@eggjs/transaction-decorator@4.2.0':
    resolution: {integrity: sha512-kqMbpKbW69YahTg9kOXLcRuTHErSnD77U6395oQbL43RH+JrRCgz1FET0thmb0JrwykBKfMP9W4EJZYHBpTwXQ==}
    engines: {node: '>=22.18.0'}

  '@eggjs/typings@4.3.0':
    resolution: {integrity: sha512-CjYSIvtZOFCxNLQ1NDnk7kL6iMrv9ADmLrxzy8X1DZYPNiWuzN8w6LHUydhG6L+FxfBECgH1iSQi34go7BHUjw==}
    engines: {node: '>=22.18.0'}

  '@eggjs/utils@5.2.0':
    resolution: {integrity: sha512-hd6S9+/6uhnmhzsFnXP4shUvRVunpM8Hx9Vl7yK5DK+5i8fEspXHdskNgVLNrMVWue2goI6Hol/3RIzM+JRAAw==}
    engines: {node: '>=22.18.0'}

  '@eggjs/view@4.2.0':
    resolution: {integrity: sha512-6BCd9e/SI++bOmbva3tp6giC83qYd8tj6CP7gq0yT36fnVvf8AnqwU49iTwgotmAGIje7x0h9BuIWDicbpFw9g==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@eggjs/watcher@5.2.0':
    resolution: {integrity: sha512-lNZ8nVChGDa66BnSYipmpuErxRbuEXf7/ts/F3pFok5xNWGwU90pyQO3cIUKsVEYpIcO6zHmQo6/MBM5lpxdUA==}
    engines: {node: '>=22.18.0'}
    peerDependencies:
      egg: 4.3.0

  '@emnapi/core@1.11.3':
    resolution: {integrity: sha512-zLpS5asjEb7lq8jYLq37N6XKaE41DIexlY1rF/z4/tIl3wo13Sqm28fRyfIsKZD+NZ8mM5RoKkpW/rBcuoSZSg==}

  '@emnapi/runtime@1.11.3':
    resolution: {integrity: sha512-Xz4Tpyki7XyrpbUK1jR1AhdAdaXyhhY4lZ3neLodmhpuWfy2PAQN5B46sAiU4liOXGLkHypn/qU+jvfWSCYYLA==}

  '@emnapi/wasi-threads@1.2.3':
    resolution: {integrity: sha512-ELEBe8PsLvvJ6QMr0zLt8ffvOHW/dc1m3CEzNMg7aJUv3bMaoDtw2TXyDAwkYBuroxxuHEwhRTLJSe5sya547g==}

  '@esbuild/aix-ppc64@0.28.2':
    resolution: {integrity: sha512-XExcO+dvLKvVtNTibSTBej1NCAbaGhWn9Ww1ZPx80qsahhPFe/8jgWP0IchNe0F3HwkU7n8ejhH8bjonqht8mQ==}
    engines: {node: '>=18'}
    cpu: [ppc64]
    os: [aix]

  '@esbuild/android-arm64@0.28.2':
    resolution: {integrity: sha512-5YfKeeI8qWfBZIX+u2xZC3Zlb3Os/gLS2sbEKM+I4ZOcsWmHS2WLysCcQZDAFRslDUU5Oiq44gf6PYN1vGwG5A==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [android]

  '@esbuild/android-arm@0.28.2':
    resolution: {integrity: sha512-kXXoiPVVGQcnIYGOeaovwOURpniDBpSq4A03qkQ+BMQqtGG6HYap3xne9C1O1yo4TR3qxlCX5IqqmX6fFo2Lqg==}
    engines: {node: '>=18'}
    cpu: [arm]
    os: [android]

  '@esbuild/android-x64@0.28.2':
    resolution: {integrity: sha512-O387ite7SzUyCcy3JQX4P4bLtEA7bLLkx+esve5JHnyYfNTxcVpXZo9jhdB0lTKN44gztELTdU7nS8Nr16Fs1Q==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [android]

  '@esbuild/darwin-arm64@0.28.2':
    resolution: {integrity: sha512-n4KqkOQrraxHJcgjM1RvwbigfQKIKJVpM7xp+KsxiyUSrRdIXnt73VhrPAx0fV44hgfmIVKjxMN9J1t5jySVkw==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [darwin]

  '@esbuild/darwin-x64@0.28.2':
    resolution: {integrity: sha512-uq6suIWYP37qzGddBKPw5QEQPi6HiLGsO7UmkpfyaYNQ3D+rN6w6WfwH+nuqcGXWvawGwxOEroO4YGnFh95azw==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [darwin]

  '@esbuild/freebsd-arm64@0.28.2':
    resolution: {integrity: sha512-n+I0BTSRIoy+d6RPKnEVwql5UwBJolytvY4mAOIEJorKlqgPII8ix6slVVrfZ5Tnj7glIZvloylbB/EJPMWEXw==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [freebsd]

  '@esbuild/freebsd-x64@0.28.2':
    resolution: {integrity: sha512-78XJTJkvPs0kz2w61301PJjXl4g7q3JqiYMZ/M/yVI73EHBrCRTgkhu9oqG7vPqq+a/yadEW8aD+agKlk5xrmg==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [freebsd]

  '@esbuild/linux-arm64@0.28.2':
    resolution: {integrity: sha512-pW4AC0P3it8c7do9MVM4p51FzHzdM/TZrerurgRcHJ2WTa1VQ1CIq18xncfpBJw4ojkiZZrKW2yIBWBP92j6Ug==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [linux]

  '@esbuild/linux-arm@0.28.2':
    resolution: {integrity: sha512-XlDnu2q5yoqems+xay6wSAcg9DDD7K9RLKZEBOMZm3ckNpJBvOX20tSfby8KfrrhINDyv9V2YVZKY/SpoGJI8w==}
    engines: {node: '>=18'}
    cpu: [arm]
    os: [linux]

  '@esbuild/linux-ia32@0.28.2':
    resolution: {integrity: sha512-CYbnj78HsIeA+DhgUKgFCfvNsTHFhMMrinUrMZpDXJXKN8T3XViTZ/+wtHeVxEWY8ewSzTFN+nRmSwO2tZaLUQ==}
    engines: {node: '>=18'}
    cpu: [ia32]
    os: [linux]

  '@esbuild/linux-loong64@0.28.2':
    resolution: {integrity: sha512-buwkd8nsph4R+ajRvw0qM5Hja/TXQow3ptzWO2EbG/cqcIkHloRrdlBtQlshyYGTNFvfkfJ5tpPLVkY4DtsPfQ==}
    engines: {node: '>=18'}
    cpu: [loong64]
    os: [linux]

  '@esbuild/linux-mips64el@0.28.2':
    resolution: {integrity: sha512-ZVykbDyk7519VwiNb9Lcj9m8XM6v5V9uKPvrEMkkEedVewf+0itkhahp4HDpgERXhwLRpWFypsGbG/J8s0QjJA==}
    engines: {node: '>=18'}
    cpu: [mips64el]
    os: [linux]

  '@esbuild/linux-ppc64@0.28.2':
    resolution: {integrity: sha512-CAXl+Dtd9UUuJd8pKKdwh6MLm3MUMiqMPmhZ3tTSXPqfyQ3vDl6R5hZdZ/kYojK4ofXtdfSv1tFq8XzWx3heNQ==}
    engines: {node: '>=18'}
    cpu: [ppc64]
    os: [linux]

  '@esbuild/linux-riscv64@0.28.2':
    resolution: {integrity: sha512-GeXCej4IQtU1B+QlDV8W/RRvbzI3O/Stss+/bCXv4lZls5WGRtu2a+3JkA3i4qIUlMXpcHebWpF8AkJhATowuA==}
    engines: {node: '>=18'}
    cpu: [riscv64]
    os: [linux]

  '@esbuild/linux-s390x@0.28.2':
    resolution: {integrity: sha512-3H1weTYZPxt/WOhByszQZybS9w5lKzUn1FDMsgEChbHWQwHYQQRfBxgCcZvPhjHfKyJjIievvMmEUawJrdY9Dg==}
    engines: {node: '>=18'}
    cpu: [s390x]
    os: [linux]

  '@esbuild/linux-x64@0.28.2':
    resolution: {integrity: sha512-4xTZr1FUmSoQW4XIWmit3tzQrUTZM+N3P0XV8xROKYF50XfI7xeO90+1bZvNwxIufQ9hDQVRJH5YhgPVF8A/HQ==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [linux]

  '@esbuild/netbsd-arm64@0.28.2':
    resolution: {integrity: sha512-sSATRjPeDBg3pdgHoQfoYBob11Kk1FGa9lui5RIHZCoCkJa9QKlvl3/vKz2usCmYYjs7ymJR/2Nnsqe+Hjt5nw==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [netbsd]

  '@esbuild/netbsd-x64@0.28.2':
    resolution: {integrity: sha512-lqnzCV+mM0gIADaKihiCg6ifgfU2L3h5E33rNQBN1Y4MaVGnzryzmvvf7UHxprpQdE8hpqLolJ9Rl+SkIRDpyw==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [netbsd]

  '@esbuild/openbsd-arm64@0.28.2':
    resolution: {integrity: sha512-AL2qJILH7lNjrDmCQDvdxMfAUIv8KMNZOvrwAQ8i8//ntL9FflhOyMJ8OZSMBb8/AWXe3/5v5S20y3zCoZWKoQ==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [openbsd]

  '@esbuild/openbsd-x64@0.28.2':
    resolution: {integrity: sha512-QtiuPytchRyC4rwUKhexJdQKvDuZ6hWloi3igqPQNUJCS1/v9EiO3UTOXR6A3FoMo4fnAKbWJdqaIwhOzh8qEw==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [openbsd]

  '@esbuild/openharmony-arm64@0.28.2':
    resolution: {integrity: sha512-WkhYDmpTjLvGlScA1rwjRUmhl4k8oXR3cIbtqWmELgU/dFeHHlEllxDvdWcNJV9rbzCexB5vz8gtNewWLgCT7Q==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [openharmony]

  '@esbuild/sunos-x64@0.28.2':
    resolution: {integrity: sha512-GPMSkTOtMnv2U2F8gxe4Io6qmVs+YKyp832Etqqxr0hFngmXQ3rzwytelm3GIn7T4VviRUlf3sOgBOiTdvaf7g==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [sunos]

  '@esbuild/win32-arm64@0.28.2':
    resolution: {integrity: sha512-PIhhEkE9uPBleRBrQEJpUn7MBnibZzbGzYWPmY3x+YoVg/95zbjB4CxPPOQ8l5tYYM4mMaCthF8/1DIfBQQyWQ==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [win32]

  '@esbuild/win32-ia32@0.28.2':
    resolution: {integrity: sha512-YmJbfTlvU7Sdn9BB+4PRES4oB6pxgS37MAONj+hBr/cpXS1aBPKXxNnDbu+QCWPj0o9dgyxeq79g6c5P8KeuYA==}
    engines: {node: '>=18'}
    cpu: [ia32]
    os: [win32]

  '@esbuild/win32-x64@0.28.2':
    resolution: {integrity: sha512-5ebpxr3nWMzrL/rnUI755Jkuee0bHL/Gq0WTF9lvcpv73wAp5eu8MfBUgWK9bhWvZjj7yX8etf/8tI8Ney695g==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [win32]

  '@fastify/busboy@2.1.1':
    resolution: {integrity: sha512-vBZP4NlzfOlerQTnba4aqZoMhE/a9HY7HRqoOPaETQcSQuWEIyZMHGfVu6w9wGtGK5fED5qRs2DteVCjOH60sA==}
    engines: {node: '>=14'}

  '@fengmk2/ps-tree@2.0.2':
    resolution: {integrity: sha512-CN5YjfoIrNSxVQssQsvsvcehWDt5VYSEKamOsDHWrepOfTIOxBCIXULf1cscNpaz2NW6/GqM3FMddwm5ctxXow==}
    engines: {node: '>= 18.19.0'}
    hasBin: true

  '@hapi/bourne@3.0.0':
    resolution: {integrity: sha512-Waj1cwPXJDucOib4a3bAISsKJVb15MKi9IvmTI/7ssVEm6sywXGjVJDhl6/umt1pK1ZS7PacXU3A1PmFKHEZ2w==}

  '@hono/node-server@2.2.0':
    resolution: {integrity: sha512-eRiJ2DMgLE5RPSUmU/MApJpXf5TqK3RnGdqXldPExzX/90FdXN4o92r4TDSXowMSEJ6HSNJB6XfBiuiGsqdP4g==}
    engines: {node: '>=22.12.0'}
    peerDependencies:
      hono: ^4 || ^5.0.0-0

  '@isaacs/cliui@8.0.2':
    resolution: {integrity: sha512-O8jcjabXaleOG9DQ0+ARXWZBTfnP4WNAqzuiJK7ll44AmxGKv/J2M4TPjxjY3znBCfvBXFzucm1twdyFybFqEA==}
    engines: {node: '>=12'}

  '@isaacs/fs-minipass@4.0.1':
    resolution: {integrity: sha512-wgm9Ehl2jpeqP3zw/7mo3kRHFp5MEDhqAdwy1fTGkHAwnkGOVsgpvQhL8B5n1qlb01jV3n/bI0ZfZp5lWA1k4w==}
    engines: {node: '>=18.0.0'}

  '@isaacs/nonrecursive-glob-match@1.2.0':
    resolution: {integrity: sha512-dtyYTFOINBCezVsf0cwf6E8E6D7ItSPXikUDDad5yTnog19DuJyoqYIV4s6Cuz24YzmlxjqItGlLqJ5+qX4kvw==}

  '@jridgewell/gen-mapping@0.3.13':
    resolution: {integrity: sha512-2kkt/7niJ6MgEPxF0bYdQ6etZaA+fQvDcLKckhy1yIQOzaoKjBBjSj63/aLVjYE3qhRt5dvM+uUyfCg6UKCBbA==}

  '@jridgewell/remapping@2.3.5':
    resolution: {integrity: sha512-LI9u/+laYG4Ds1TDKSJW2YPrIlcVYOwi2fUC6xB43lueCjgxV4lffOCZCtYFiH6TNOX+tQKXx97T4IKHbhyHEQ==}

  '@jridgewell/resolve-uri@3.1.3':
    resolution: {integrity: sha512-lhTtjtoEArWBjismtfS761S9Hlyn+nIZqOZVYoZ1Xn82PMNMVnk+jj/NhC4fAXGTs7ydONcJiR5vyQBTMDu27g==}
    engines: {node: '>=6.0.0'}

  '@jridgewell/source-map@0.3.11':
    resolution: {integrity: sha512-ZMp1V8ZFcPG5dIWnQLr3NSI1MiCU7UETdS/A0G8V/XWHvJv3ZsFqutJn1Y5RPmAPX6F3BiE397OqveU/9NCuIA==}

  '@jridgewell/sourcemap-codec@1.6.0':
    resolution: {integrity: sha512-T7jf+5zgsZHwNJ4lvQ7/aezbyk0nNX+zJVWpmHA7VYsEx7a7qr5Rg5IbtJFqkgze5Y2sruq1RUY8Q837Od7iFw==}

  '@jridgewell/trace-mapping@0.3.31':
    resolution: {integrity: sha512-zzNR+SdQSDJzc8joaeP8QQoCQr8NuYx2dIIytl1QeBEZHJ9uW6hebsrYgbz8hJwUQao3TWCMtmfV8Nu1twOLAw==}

  '@keyv/serialize@1.1.1':
    resolution: {integrity: sha512-dXn3FZhPv0US+7dtJsIi2R+c7qWYiReoEh5zUntWCf4oSpMNib8FDhSoed6m3QyZdx5hK7iLFkYk3rNxwt8vTA==}

  '@mapbox/node-pre-gyp@2.0.3':
    resolution: {integrity: sha512-uwPAhccfFJlsfCxMYTwOdVfOz3xqyj8xYL3zJj8f0pb30tLohnnFPhLuqp4/qoEz8sNxe4SESZedcBojRefIzg==}
    engines: {node: '>=18'}
    hasBin: true

  '@modelcontextprotocol/sdk@1.32.3':
    resolution: {integrity: sha512-S6tReHTa9RR8WYYnofFPnLG4nqKWAQV6Oso4565HRMaPf0UwwMnfjM1SM+7wwVWhnleXTxuf0C1C6CAqUjE90w==}
    engines: {node: '>=18'}
    peerDependencies:
      '@cfworker/json-schema': ^4.1.1
      zod: ^3.25 || ^4.0
    peerDependenciesMeta:
      '@cfworker/json-schema':
        optional: true

  '@napi-rs/nice-android-arm-eabi@1.1.1':
    resolution: {integrity: sha512-kjirL3N6TnRPv5iuHw36wnucNqXAO46dzK9oPb0wj076R5Xm8PfUVA9nAFB5ZNMmfJQJVKACAPd/Z2KYMppthw==}
    engines: {node: '>= 10'}
    cpu: [arm]
    os: [android]

  '@napi-rs/nice-android-arm64@1.1.1':
    resolution: {integrity: sha512-blG0i7dXgbInN5urONoUCNf+DUEAavRffrO7fZSeoRMJc5qD+BJeNcpr54msPF6qfDD6kzs9AQJogZvT2KD5nw==}
    engines: {node: '>= 10'}
    cpu: [arm64]
    os: [android]

  '@napi-rs/nice-darwin-arm64@1.1.1':
    resolution: {integrity: sha512-s/E7w45NaLqTGuOjC2p96pct4jRfo61xb9bU1unM/MJ/RFkKlJyJDx7OJI/O0ll/hrfpqKopuAFDV8yo0hfT7A==}
    engines: {node: '>= 10'}
    cpu: [arm64]
    os: [darwin]

  '@napi-rs/nice-darwin-x64@1.1.1':
    resolution: {integrity: sha512-dGoEBnVpsdcC+oHHmW1LRK5eiyzLwdgNQq3BmZIav+9/5WTZwBYX7r5ZkQC07Nxd3KHOCkgbHSh4wPkH1N1LiQ==}
    engines: {node: '>= 10'}
    cpu: [x64]
    os: [darwin]

  '@napi-rs/nice-freebsd-x64@1.1.1':
    resolution: {integrity: sha512-kHv4kEHAylMYmlNwcQcDtXjklYp4FCf0b05E+0h6nDHsZ+F0bDe04U/tXNOqrx5CmIAth4vwfkjjUmp4c4JktQ==}
    engines: {node: '>= 10'}
    cpu: [x64]
    os: [freebsd]

  '@napi-rs/nice-linux-arm-gnueabihf@1.1.1':
    resolution: {integrity: sha512-E1t7K0efyKXZDoZg1LzCOLxgolxV58HCkaEkEvIYQx12ht2pa8hoBo+4OB3qh7e+QiBlp1SRf+voWUZFxyhyqg==}
    engines: {node: '>= 10'}
    cpu: [arm]
    os: [linux]

  '@napi-rs/nice-linux-arm64-gnu@1.1.1':
    resolution: {integrity: sha512-CIKLA12DTIZlmTaaKhQP88R3Xao+gyJxNWEn04wZwC2wmRapNnxCUZkVwggInMJvtVElA+D4ZzOU5sX4jV+SmQ==}
    engines: {node: '>= 10'}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@napi-rs/nice-linux-arm64-musl@1.1.1':
    resolution: {integrity: sha512-+2Rzdb3nTIYZ0YJF43qf2twhqOCkiSrHx2Pg6DJaCPYhhaxbLcdlV8hCRMHghQ+EtZQWGNcS2xF4KxBhSGeutg==}
    engines: {node: '>= 10'}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@napi-rs/nice-linux-ppc64-gnu@1.1.1':
    resolution: {integrity: sha512-4FS8oc0GeHpwvv4tKciKkw3Y4jKsL7FRhaOeiPei0X9T4Jd619wHNe4xCLmN2EMgZoeGg+Q7GY7BsvwKpL22Tg==}
    engines: {node: '>= 10'}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@napi-rs/nice-linux-riscv64-gnu@1.1.1':
    resolution: {integrity: sha512-HU0nw9uD4FO/oGCCk409tCi5IzIZpH2agE6nN4fqpwVlCn5BOq0MS1dXGjXaG17JaAvrlpV5ZeyZwSon10XOXw==}
    engines: {node: '>= 10'}
    cpu: [riscv64]
    os: [linux]
    libc: [glibc]

  '@napi-rs/nice-linux-s390x-gnu@1.1.1':
    resolution: {integrity: sha512-2YqKJWWl24EwrX0DzCQgPLKQBxYDdBxOHot1KWEq7aY2uYeX+Uvtv4I8xFVVygJDgf6/92h9N3Y43WPx8+PAgQ==}
    engines: {node: '>= 10'}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@napi-rs/nice-linux-x64-gnu@1.1.1':
    resolution: {integrity: sha512-/gaNz3R92t+dcrfCw/96pDopcmec7oCcAQ3l/M+Zxr82KT4DljD37CpgrnXV+pJC263JkW572pdbP3hP+KjcIg==}
    engines: {node: '>= 10'}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@napi-rs/nice-linux-x64-musl@1.1.1':
    resolution: {integrity: sha512-xScCGnyj/oppsNPMnevsBe3pvNaoK7FGvMjT35riz9YdhB2WtTG47ZlbxtOLpjeO9SqqQ2J2igCmz6IJOD5JYw==}
    engines: {node: '>= 10'}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@napi-rs/nice-openharmony-arm64@1.1.1':
    resolution: {integrity: sha512-6uJPRVwVCLDeoOaNyeiW0gp2kFIM4r7PL2MczdZQHkFi9gVlgm+Vn+V6nTWRcu856mJ2WjYJiumEajfSm7arPQ==}
    engines: {node: '>= 10'}
    cpu: [arm64]
    os: [openharmony]

  '@napi-rs/nice-win32-arm64-msvc@1.1.1':
    resolution: {integrity: sha512-uoTb4eAvM5B2aj/z8j+Nv8OttPf2m+HVx3UjA5jcFxASvNhQriyCQF1OB1lHL43ZhW+VwZlgvjmP5qF3+59atA==}
    engines: {node: '>= 10'}
    cpu: [arm64]
    os: [win32]

  '@napi-rs/nice-win32-ia32-msvc@1.1.1':
    resolution: {integrity: sha512-CNQqlQT9MwuCsg1Vd/oKXiuH+TcsSPJmlAFc5frFyX/KkOh0UpBLEj7aoY656d5UKZQMQFP7vJNa1DNUNORvug==}
    engines: {node: '>= 10'}
    cpu: [ia32]
    os: [win32]

  '@napi-rs/nice-win32-x64-msvc@1.1.1':
    resolution: {integrity: sha512-vB+4G/jBQCAh0jelMTY3+kgFy00Hlx2f2/1zjMoH821IbplbWZOkLiTYXQkygNTzQJTq5cvwBDgn2ppHD+bglQ==}
    engines: {node: '>= 10'}
    cpu: [x64]
    os: [win32]

  '@napi-rs/nice@1.1.1':
    resolution: {integrity: sha512-xJIPs+bYuc9ASBl+cvGsKbGrJmS6fAKaSZCnT0lhahT5rhA2VVy9/EcIgd2JhtEuFOJNx7UHNn/qiTPTY4nrQw==}
    engines: {node: '>= 10'}

  '@napi-rs/wasm-runtime@0.2.12':
    resolution: {integrity: sha512-ZVWUcfwY4E/yPitQJl481FjFo3K22D6qF0DuFH6Y/nbnE11GY5uguDxZMGXPQ8WQ0128MXQD7TnfHyK4oWoIJQ==}

  '@node-red/editor-api@5.0.12':
    resolution: {integrity: sha512-V374ZSZV/HNzxVveTTVkyTGVPuD6qT2HcMGyZdGyaDYD+uDS1oUtUA2oGxOQmmG10qGPrVLxF/75K5JlZN1drQ==}

  '@node-red/editor-client@5.0.12':
    resolution: {integrity: sha512-lOSSkP86WQSpjyt5nS6xWAES521KdGaA5lMT5nMbHc9FT0UIKt56V06K2l19ZSRrr15UIZyrV/3F2FiFX3gjdg==}

  '@node-red/nodes@5.0.12':
    resolution: {integrity: sha512-xygCcHzY02dP8lZsSJ4potBmcfar3mtwIv/ioE4rT+s9V+CRwF9893D9a3S/vKPSs4Ynlsp+R/Y0YZeuWb+7Kg==}

  '@node-red/registry@5.0.12':
    resolution: {integrity: sha512-WNOfdru6A4j9XCnu3QpJK7qaiu2Hx5waCTyFYqJxIyrqn3NpdE2Dr2oE+KEuSWaaBBt7AMf68agIWadkYBtheg==}

  '@node-red/runtime@5.0.12':
    resolution: {integrity: sha512-+ZdKYJx3B9SZ8RqLo+yWE3dHr9C3HaQXevXZgZ6yethT5KSDDXNroMe0fV6tpL7QbCTn2Tlf3klHAyY6Ykg62g==}

  '@node-red/util@5.0.12':
    resolution: {integrity: sha512-wO+7+gzrtip0oStwlTEeaZuPNKBFPDcimMNYBpyIEZgSzhDxLgslgziOZypBEqJZVPtO5tcDOZZZL7cngmxvsQ==}

  '@node-rs/bcrypt-android-arm-eabi@1.10.7':
    resolution: {integrity: sha512-8dO6/PcbeMZXS3VXGEtct9pDYdShp2WBOWlDvSbcRwVqyB580aCBh0BEFmKYtXLzLvUK8Wf+CG3U6sCdILW1lA==}
    engines: {node: '>= 10'}
    cpu: [arm]
    os: [android]

  '@node-rs/bcrypt-android-arm64@1.10.7':
    resolution: {integrity: sha512-UASFBS/CucEMHiCtL/2YYsAY01ZqVR1N7vSb94EOvG5iwW7BQO06kXXCTgj+Xbek9azxixrCUmo3WJnkJZ0hTQ==}
    engines: {node: '>= 10'}
    cpu: [arm64]
    os: [android]

  '@node-rs/bcrypt-darwin-arm64@1.10.7':
    resolution: {integrity: sha512-DgzFdAt455KTuiJ/zYIyJcKFobjNDR/hnf9OS7pK5NRS13Nq4gLcSIIyzsgHwZHxsJWbLpHmFc1H23Y7IQoQBw==}
    engines: {node: '>= 10'}
    cpu: [arm64]
    os: [darwin]

  '@node-rs/bcrypt-darwin-x64@1.10.7':
    resolution: {integrity: sha512-SPWVfQ6sxSokoUWAKWD0EJauvPHqOGQTd7CxmYatcsUgJ/bruvEHxZ4bIwX1iDceC3FkOtmeHO0cPwR480n/xA==}
    engines: {node: '>= 10'}
    cpu: [x64]
    os: [darwin]

  '@node-rs/bcrypt-freebsd-x64@1.10.7':
    resolution: {integrity: sha512-gpa+Ixs6GwEx6U6ehBpsQetzUpuAGuAFbOiuLB2oo4N58yU4AZz1VIcWyWAHrSWRs92O0SHtmo2YPrMrwfBbSw==}
    engines: {node: '>= 10'}
    cpu: [x64]
    os: [freebsd]

  '@node-rs/bcrypt-linux-arm-gnueabihf@1.10.7':
    resolution: {integrity: sha512-kYgJnTnpxrzl9sxYqzflobvMp90qoAlaX1oDL7nhNTj8OYJVDIk0jQgblj0bIkjmoPbBed53OJY/iu4uTS+wig==}
    engines: {node: '>= 10'}
    cpu: [arm]
    os: [linux]

  '@node-rs/bcrypt-linux-arm64-gnu@1.10.7':
    resolution: {integrity: sha512-7cEkK2RA+gBCj2tCVEI1rDSJV40oLbSq7bQ+PNMHNI6jCoXGmj9Uzo7mg7ZRbNZ7piIyNH5zlJqutjo8hh/tmA==}
    engines: {node: '>= 10'}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@node-rs/bcrypt-linux-arm64-musl@1.10.7':
    resolution: {integrity: sha512-X7DRVjshhwxUqzdUKDlF55cwzh+wqWJ2E/tILvZPboO3xaNO07Um568Vf+8cmKcz+tiZCGP7CBmKbBqjvKN/Pw==}
    engines: {node: '>= 10'}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@node-rs/bcrypt-linux-x64-gnu@1.10.7':
    resolution: {integrity: sha512-LXRZsvG65NggPD12hn6YxVgH0W3VR5fsE/o1/o2D5X0nxKcNQGeLWnRzs5cP8KpoFOuk1ilctXQJn8/wq+Gn/Q==}
    engines: {node: '>= 10'}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@node-rs/bcrypt-linux-x64-musl@1.10.7':
    resolution: {integrity: sha512-tCjHmct79OfcO3g5q21ME7CNzLzpw1MAsUXCLHLGWH+V6pp/xTvMbIcLwzkDj6TI3mxK6kehTn40SEjBkZ3Rog==}
    engines: {node: '>= 10'}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@node-rs/bcrypt-wasm32-wasi@1.10.7':
    resolution: {integrity: sha512-4qXSihIKeVXYglfXZEq/QPtYtBUvR8d3S85k15Lilv3z5B6NSGQ9mYiNleZ7QHVLN2gEc5gmi7jM353DMH9GkA==}
    engines: {node: '>=14.0.0'}
    cpu: [wasm32]

  '@node-rs/bcrypt-win32-arm64-msvc@1.10.7':
    resolution: {integrity: sha512-FdfUQrqmDfvC5jFhntMBkk8EI+fCJTx/I1v7Rj+Ezlr9rez1j1FmuUnywbBj2Cg15/0BDhwYdbyZ5GCMFli2aQ==}
    engines: {node: '>= 10'}
    cpu: [arm64]
    os: [win32]

  '@node-rs/bcrypt-win32-ia32-msvc@1.10.7':
    resolution: {integrity: sha512-lZLf4Cx+bShIhU071p5BZft4OvP4PGhyp542EEsb3zk34U5GLsGIyCjOafcF/2DGewZL6u8/aqoxbSuROkgFXg==}
    engines: {node: '>= 10'}
    cpu: [ia32]
    os: [win32]

  '@node-rs/bcrypt-win32-x64-msvc@1.10.7':
    resolution: {integrity: sha512-hdw7tGmN1DxVAMTzICLdaHpXjy+4rxaxnBMgI8seG1JL5e3VcRGsd1/1vVDogVp2cbsmgq+6d6yAY+D9lW/DCg==}
    engines: {node: '>= 10'}
    cpu: [x64]
    os: [win32]

  '@node-rs/bcrypt@1.10.7':
    resolution: {integrity: sha512-1wk0gHsUQC/ap0j6SJa2K34qNhomxXRcEe3T8cI5s+g6fgHBgLTN7U9LzWTG/HE6G4+2tWWLeCabk1wiYGEQSA==}
    engines: {node: '>= 10'}

  '@nodelib/fs.scandir@2.1.5':
    resolution: {integrity: sha512-vq24Bq3ym5HEQm2NKCr3yXDwjc7vTsEThRDnkp2DK9p1uqLR+DHurm/NOTo0KG7HYHU7eppKZj3MyqYuMBf62g==}
    engines: {node: '>= 8'}

  '@nodelib/fs.stat@2.0.5':
    resolution: {integrity: sha512-RkhPPp2zrqDAQA/2jNhnztcPAlv64XdhIp7a7454A5ovI7Bukxgt7MX7udwAu3zg1DcpPU0rz3VV1SeaqvY4+A==}
    engines: {node: '>= 8'}

  '@nodelib/fs.walk@1.2.8':
    resolution: {integrity: sha512-oGB+UxlgWcgQkgwo8GcEGwemoTFt3FIO9ababBmaGwXIoBKZ+GTy0pP185beGg7Llih/NSHSV2XAs1lnznocSg==}
    engines: {node: '>= 8'}

  '@one-ini/wasm@0.1.1':
    resolution: {integrity: sha512-XuySG1E38YScSJoMlqovLru4KTUNSjgVTIjyh7qMX6aNN5HY5Ct5LhRJdxO79JtTzKfzV/bnWpz+zquYrISsvw==}

  '@oxc-project/types@0.164.0':
    resolution: {integrity: sha512-1JjEcP70HexWwqyVcprAljkmeuPuX455ayiUrqnbXEt3NeN/N0+qxCkln3Gywccyd625TfmrqY3nwoLyKO6r6g==}

  '@parcel/watcher-wasm@2.6.0':
    resolution: {integrity: sha512-dtjbDxKSDPQ8AmA+pS4OFaHE1FKrjtGpLGBxw85uKFkRorjNbvDM/aFPgqosu40wprbp1xw2ZSxIKqghCUHe2w==}
    engines: {node: '>= 10.0.0'}
    bundledDependencies:
      - napi-wasm

  '@pinojs/redact@0.4.0':
    resolution: {integrity: sha512-k2ENnmBugE/rzQfEcdWHcCY+/FM3VLzH9cYEsbdsoqrvzAKRhUZeRNhAZvB8OitQJ1TBed3yqWtdjzS6wJKBwg==}

  '@pkgjs/parseargs@0.11.0':
    resolution: {integrity: sha512-+1VkjdD0QBLPodGrJUeqarH8VAIvQODIbwh9XpP5Syisf7YoQgsJKPNFoqqLQlu+VQ/tVSshMR6loPMn8U+dPg==}
    engines: {node: '>=14'}

  '@pm2/js-api@0.8.1':
    resolution: {integrity: sha512-n9tDOz1ojyDOs05XthEXrLFVQYbbh2oAN19UakLPyEZDrUyEq05h8wIZU8+dNXBQY/KeFlWMLVA76nnX52ofRg==}
    engines: {node: '>=4.0'}

  '@pm2/pm2-version-check@1.0.4':
    resolution: {integrity: sha512-SXsM27SGH3yTWKc2fKR4SYNxsmnvuBQ9dd6QHtEWmiZ/VqaOYPAIlS8+vMcn27YLtAEBGvNRSh3TPNvtjZgfqA==}

  '@polka/url@1.0.0-next.29':
    resolution: {integrity: sha512-wwQAWhWSuHaag8c4q/KN/vCoeOJYshAIvMQwD4GpSb3OiZklFfvAgmj0VCBBImRpuF/aFgIRzllXlVX93Jevww==}

  '@poppinss/colors@4.1.6':
    resolution: {integrity: sha512-H9xkIdFswbS8n1d6vmRd8+c10t2Qe+rZITbbDHHkQixH5+2x1FDGmi/0K+WgWiqQFKPSlIYB7jlH6Kpfn6Fleg==}

  '@poppinss/dumper@0.7.0':
    resolution: {integrity: sha512-0UTYalzk2t6S4rA2uHOz5bSSW2CHdv4vggJI6Alg90yvl0UgXs6XSXpH96OH+bRkX4J/06djv29pqXJ0lq5Kag==}

  '@poppinss/exception@1.2.3':
    resolution: {integrity: sha512-dCED+QRChTVatE9ibtoaxc+WkdzOSjYTKi/+uacHWIsfodVfpsueo3+DKpgU5Px8qXjgmXkSvhXvSCz3fnP9lw==}

  '@rolldown/binding-android-arm-eabi@1.6.0':
    resolution: {integrity: sha512-YMjMgmqf/nk+tzo2uKPmggduG4Ep9PU55Q9neFpo1b22ptLEl0+Ojww4pPh9uFaI7En7ylfX/RUh9WU6RBGq6w==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [android]

  '@rolldown/binding-android-arm64@1.6.0':
    resolution: {integrity: sha512-Arp/Q73KCgnKzor/mYxJe7+Ev3d6aO+hdkK18DdILNRANJ+13MuE5GW6b1msPa56Glselr+WIIMIgvWswbGuMg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [android]

  '@rolldown/binding-darwin-arm64@1.6.0':
    resolution: {integrity: sha512-kUcrlr6013TFzjkM4tcZfPFRERTn2RsGgrOjdxCCPrp1Qnx1DXN3fwAQDAtfO7i2KzpzcnVc90YSeI3/8KHGhQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [darwin]

  '@rolldown/binding-darwin-x64@1.6.0':
    resolution: {integrity: sha512-3yNPT2FTwiEBdkevHdXKtP8a0Q6voIUrSQFPEoljKSPJYEUZybGKkWM1sOxbkpC7MxGKEfx7QjIZN0Fjd1KQWA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [darwin]

  '@rolldown/binding-freebsd-x64@1.6.0':
    resolution: {integrity: sha512-76kz89+iJAc5BsCB9/l1+uD0/OcTAEs2sfYD5chqZzYI8Ndpt8omRYrh5PkXfx7ZGtdLj/0QAPOSvMEKiTnVYA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [freebsd]

  '@rolldown/binding-linux-arm-gnueabihf@1.6.0':
    resolution: {integrity: sha512-8cKhSRoBx+lZlsSC2wLmxFYRZTdhFL9i2nbmX7X87yV3q0684LJuV/BGLXfegeLq5UDY4I4aaEiMkx3hRaZhlw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [linux]

  '@rolldown/binding-linux-arm64-gnu@1.6.0':
    resolution: {integrity: sha512-UqQU5+Sb1Pz69Owl0aOWPFy0d1n3HAKM5aVATw2nH3IpoZkfMi96p5vJRtjJxEPfPRaA3v5Kdku1ExbeM7lG0A==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-arm64-musl@1.6.0':
    resolution: {integrity: sha512-i1FzHA/zY03Ri01exOVOjfDEGn2agbJFWcVjUdr13dGHfoLk6L4O/sN/3eyBBhtFJkPamKYols5Z2fIFk7GonA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@rolldown/binding-linux-ppc64-gnu@1.6.0':
    resolution: {integrity: sha512-2Yj9aJhXZUXjg832eLgdqx1MFqsLWLC0285bJOPDk8xywNaDMqUo+hDhglwDA0/sj25U0RzB7wGZBxbHGWKxug==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-s390x-gnu@1.6.0':
    resolution: {integrity: sha512-t3ULUwmiMOnCY/g7FlqGJMbjiNZ0L0JcwD9LKQfo+UOVgC2EYStbptS7E0CkyquNAv1RuVISfLgjkLyNo9KIlw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-x64-gnu@1.6.0':
    resolution: {integrity: sha512-Y9Re7e4aVfA/lfgVMbbMb9+D2d4kZzqnIz1EpfM38anIuz2fE1TkJt+143oXY7qvOk+lyVBxljBXWaWRdUZlCg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-x64-musl@1.6.0':
    resolution: {integrity: sha512-OxehJv+vK1JmD950aDJ60SdunzRWgXs3CEu0L7TSObEN9KLfK6ivszN2t7U+Yyd5oFK7ltkkfd3IAdio5triJw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@rolldown/binding-openharmony-arm64@1.6.0':
    resolution: {integrity: sha512-RaxEZO6i52uiwpySyPtHtt+5piyxCGuK+3wKiR79rYpEa8S0/4ckQ4589m8yhRZuRWuZo8JsmfhT/LDF8GbLCA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [openharmony]

  '@rolldown/binding-wasm32-wasi@1.6.0':
    resolution: {integrity: sha512-YNbCfRtylAMEQkflmrQoUXmkmJ1lURu/Fm7SWHw3Pb3ZRhnFiOc4Ma+57/qHGF2tiQfOW/3J7gUk6xHpzw1Maw==}
    engines: {node: ^20.19.0 || ^22.13.0 || >=23.5.0}
    cpu: [wasm32]

  '@rolldown/binding-win32-arm64-msvc@1.6.0':
    resolution: {integrity: sha512-8sFFBSzh/1HOH31mK2lvjVKsWB/nWS8SpxV/WmaJEsvhr2xQ4umPknatY2vDVPlq/L8om65dGZyRDlnz5gwD1Q==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [win32]

  '@rolldown/binding-win32-x64-msvc@1.6.0':
    resolution: {integrity: sha512-LQWydeQypYkdXkFeOVqhzvqajAsiVGaUdwOSa4lojwYv17SNCpelIPhLeTiZt3suqe8SEk1toilbAw77g3pRAw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [win32]

  '@rolldown/pluginutils@1.1.2':
    resolution: {integrity: sha512-9r1cDtD0TxNBF9lVoW3Xj29xy+K+6581w4SN++wpqCDp+PG7i6hL1iU6H3pxy0ULkApALahn4s8uvN/AsKAIWA==}

  '@rollup/plugin-alias@6.1.0':
    resolution: {integrity: sha512-+h2c23iC1a6VOaEdRo0TmRy6KPGee7Az/zT87f+51+5cSQ5amcDEcUFOpLuWyxgtFxVim55edNe4WnrWrRFMnA==}
    engines: {node: '>=20.19.0'}
    peerDependencies:
      rollup: ^4.0.0||^5.0.0
    peerDependenciesMeta:
      rollup:
        optional: true

  '@rollup/plugin-commonjs@29.1.2':
    resolution: {integrity: sha512-O2DAV5xoOIL2hufphHYOF0rvp08TE3EJ0sxSlBBU1Phmz1t6i6yMVkGEKrH3Yni/6Yu7T/qBkcmD0MWhVb2Kbg==}
    engines: {node: '>=16.0.0 || 14 >= 14.17'}
    peerDependencies:
      rollup: ^2.68.0||^3.0.0||^4.0.0||^5.0.0
    peerDependenciesMeta:
      rollup:
        optional: true

  '@rollup/plugin-inject@5.1.0':
    resolution: {integrity: sha512-H0YmikefqDZFAsP9EHweJQ8V5nOOIsAplzTmEvDTtKubvl/FNiPqczEdootDozyyqWBkMMSIOxwl/bczHetbXA==}
    engines: {node: '>=14.0.0'}
    peerDependencies:
      rollup: ^1.20.0||^2.0.0||^3.0.0||^4.0.0||^5.0.0
    peerDependenciesMeta:
      rollup:
        optional: true

  '@rollup/plugin-json@6.2.0':
    resolution: {integrity: sha512-ymyK4zCru6N7F2rbdjb6EbI0IcaF747OjYfT31zCsPMtBjMTTQ+HkYeepKIHWz+7QO+/pj8eWujfQoLMVIADVA==}
    engines: {node: '>=14.0.0'}
    peerDependencies:
      rollup: ^1.20.0||^2.0.0||^3.0.0||^4.0.0||^5.0.0
    peerDependenciesMeta:
      rollup:
        optional: true

  '@rollup/plugin-node-resolve@16.1.0':
    resolution: {integrity: sha512-5/xBzTRevUxt3oWxHfRHYwjBAy+vzGascjYEi0y0BfpBAKjMM2FWOf6GIvoLg5mMdtJqxgDUINAnoUv2goxxLA==}
    engines: {node: '>=14.0.0'}
    peerDependencies:
      rollup: ^2.78.0||^3.0.0||^4.0.0||^5.0.0
    peerDependenciesMeta:
      rollup:
        optional: true

  '@rollup/plugin-replace@6.1.0':
    resolution: {integrity: sha512-u9ZL8+PvVzmxNooC718/aVLgjfO6tNFvkeyN22WALuvhLZfjlhG98dd9adKpUkQ3mWkxzZT2g8irRwf2Mk9dhA==}
    engines: {node: '>=14.0.0'}
    peerDependencies:
      rollup: ^1.20.0||^2.0.0||^3.0.0||^4.0.0||^5.0.0
    peerDependenciesMeta:
      rollup:
        optional: true

  '@rollup/plugin-terser@1.1.0':
    resolution: {integrity: sha512-b6C6M5XyeKyMe+gmoquyRmrKEmaBfgHO1A/Z5NHDV060ECJEfmi4XV/7UuPm2UcT9IHmB65l0Hmi7ZZYSPRAtA==}
    engines: {node: '>=20.0.0'}
    peerDependencies:
      rollup: ^2.0.0||^3.0.0||^4.0.0||^5.0.0
    peerDependenciesMeta:
      rollup:
        optional: true

  '@rollup/pluginutils@5.6.1':
    resolution: {integrity: sha512-UlITTvTz384lAedpWucinI8jncqZ8tTf4CqupMVwu5NAoLYkugx4qQuw6WhST2gYKjg5UKiklmg32imWF2bX8Q==}
    engines: {node: '>=14.0.0'}
    peerDependencies:
      rollup: ^1.20.0||^2.0.0||^3.0.0||^4.0.0||^5.0.0
    peerDependenciesMeta:
      rollup:
        optional: true

  '@rollup/rollup-android-arm-eabi@4.71.1':
    resolution: {integrity: sha512-fjrqCsxCK3mDnavo+hryrEbNpQFq2OzxPdYRPbJMnZ6462VKyv2Y+z8fWh/CZq+ET/vFmluDCRn8qkxt3ZpPUQ==}
    cpu: [arm]
    os: [android]

  '@rollup/rollup-android-arm64@4.71.1':
    resolution: {integrity: sha512-iKhyIycmVFTY0brmT7Ht/LzO4yUQQdKowWI7CXpjGXX4RmD7NpifO158LbEneDuOKVnjXCxbBahuNV/CG+oAdg==}
    cpu: [arm64]
    os: [android]

  '@rollup/rollup-android-x64@4.71.1':
    resolution: {integrity: sha512-73+KsBIRg5Q7C8G88LV4kyj5ZNKBa7iUim2/GwcsH3rCUIlDQSORU9DfPvjx2NZhVB1fQBoTxrVOUigS3jcjiQ==}
    cpu: [x64]
    os: [android]

  '@rollup/rollup-darwin-arm64@4.71.1':
    resolution: {integrity: sha512-FHyAoBKingANmbD/b0Wjq9MxK4oy3x2j/0ewMthgyG06A44gb7h+BZIVw34hmSvlJdmjxYUWgHfqYSSzw6fqRQ==}
    cpu: [arm64]
    os: [darwin]

  '@rollup/rollup-darwin-x64@4.71.1':
    resolution: {integrity: sha512-wliuy7lnWh/x108qibnsa/5uRLKSFUhglV9AKMl8yHCzTpINbj95QjfJXSzsWhrTQQj8mA82lBRukQazRxv3mA==}
    cpu: [x64]
    os: [darwin]

  '@rollup/rollup-freebsd-arm64@4.71.1':
    resolution: {integrity: sha512-/xJZcBAzP+H60LJ4OjZDvsGUoPsDvGgLsabetXTxyiE7uyPSFEM58A0wCQVIWCBL3093xqQ3WQ+m0tVl4PvdrA==}
    cpu: [arm64]
    os: [freebsd]

  '@rollup/rollup-freebsd-x64@4.71.1':
    resolution: {integrity: sha512-NteDe2ZJQTNr9zGYnHn/RleLshjjlMp0/aaz9T7PTAl3KnDRx42iSXWqRZrDwJds05y9W3XnaqDii8sox/GAVQ==}
    cpu: [x64]
    os: [freebsd]

  '@rollup/rollup-linux-arm-gnueabihf@4.71.1':
    resolution: {integrity: sha512-b3Ac6ceH7MONNLygO0hFACEfm+t4hfquu3Qo9i+Bq34l0Gg1zffBdcut639wx4UhISLnzr+wAN3BmmsWSJcYXw==}
    cpu: [arm]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-arm-musleabihf@4.71.1':
    resolution: {integrity: sha512-ehe7bdOI3lF+t0A1MBfKmfJeB1MsA/+iu7NIGwijFRxfXHD018sfnpTSczhlejfeD5gor40jmgxveBdoaXxL4w==}
    cpu: [arm]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-arm64-gnu@4.71.1':
    resolution: {integrity: sha512-6Iwen4xKerrzWHUwwyxIERx8YiPce3KXD0buLNrhyx+ErEFBXS7B/c3sMA5q6C2LBy+Qh3G7SgN7wbWgN5QiOQ==}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-arm64-musl@4.71.1':
    resolution: {integrity: sha512-NA+pAfbiFwYlME7qE/BHKWht7/y3wCxpkwSmiJ5OW2+Ofux2hY0smWbSye42Dby8CggXHIDzghUfcI3cvjtSbg==}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-loong64-gnu@4.71.1':
    resolution: {integrity: sha512-uJxkfNn9TprNzxdvn1E/0oaYzpAkeu9EfIGK6wsAiZj13Xc0neV3/pyBfGkXfF/Ay+le7qBjfhSMVk/V15X9Xw==}
    cpu: [loong64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-loong64-musl@4.71.1':
    resolution: {integrity: sha512-Tzs+MKtKCwKcHLw1Sd3iRJxK3Lb2dqjbkhA2BPvTjph/UvRBhUwqOjo3hzLxT7j2gh87f1G72JGP0kD6x4KH6w==}
    cpu: [loong64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-ppc64-gnu@4.71.1':
    resolution: {integrity: sha512-b8RrQWKF917qd6tiViqEiIJcEEKHKEoHhaErAwgCdyifYRmAZLG/FWyYGyTas0h6Q1lrU1OuSXqQLL1AzY544g==}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-ppc64-musl@4.71.1':
    resolution: {integrity: sha512-VVndaQZhb1ZSOuh/GeHqyRVJJ+ThYkLfY+drKgOuN6cMo1HTBcbLp5o5QiOXcIA87OpcHqqSLJjhOwKXaDSPVw==}
    cpu: [ppc64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-riscv64-gnu@4.71.1':
    resolution: {integrity: sha512-LehnrnI6x2L3afZPZltECU5TBDLR8SDqJ9HcgC2C9dsdDUZsaQUhcMiihSt0c13NLSmhStgA7ENT/jn1nMG8Kw==}
    cpu: [riscv64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-riscv64-musl@4.71.1':
    resolution: {integrity: sha512-20fj2AMKQkY20lD4aS12UndiHHAoruJLRPzeGWAOjXWC7OAMNpXkC3Q1bX9vc2KaoHY7z9URHY0lahp5PEGBTg==}
    cpu: [riscv64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-linux-s390x-gnu@4.71.1':
    resolution: {integrity: sha512-HyuWTKxamkXkIsl3tubGd+lrxr3popiJ3v96hYBCHLPTbwGymjVD4d/TC5I6K61R9nxX74L92heFu0lub0s6uA==}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-x64-gnu@4.71.1':
    resolution: {integrity: sha512-fY3Xg/5OXMbBVGsVkXfHE5qrVeKOFX02+VXhrU0mYXO2583c4cXYaXYpFLuhNFmuXt2xjff074Vwptb3SrojVg==}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@rollup/rollup-linux-x64-musl@4.71.1':
    resolution: {integrity: sha512-XnU6zgMUGg/Wz17ByU7nvBv2ZZ+ckf4dbjlNHf6VoQGOq/B3/w27KOCE9tAHNdnmV79YnfNpxQc1f8bq34k3Ow==}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@rollup/rollup-openbsd-x64@4.71.1':
    resolution: {integrity: sha512-zXNu7ZFZpjvGblDH2urAm9Ued6wgY7lULgJ6iQQXljIuT96MkR7aouORtKhq873VWoNwzEMfIA3l2aD9fKSJPQ==}
    cpu: [x64]
    os: [openbsd]

  '@rollup/rollup-openharmony-arm64@4.71.1':
    resolution: {integrity: sha512-qOCv9tnXy1SMLkojF1h4hLTZB02CorS3mKzN+a7/q5g7iqZBdVTXzlDk/6yPzvJdaMmamRGLnc+O5kx9ulmcPQ==}
    cpu: [arm64]
    os: [openharmony]

  '@rollup/rollup-win32-arm64-msvc@4.71.1':
    resolution: {integrity: sha512-VDXSfAHbFtFCVAUSxktlj5fjQEjoEfyp4+waR1t/AGV71hJrm/EFT2q2GwExhS7MZ7nFljMPZnld/WBTKBXePQ==}
    cpu: [arm64]
    os: [win32]

  '@rollup/rollup-win32-ia32-msvc@4.71.1':
    resolution: {integrity: sha512-auU34+gvKT+xKM3Z82q3wpBgQwVsD+XGKt7A66tuLZ126vcmrEDHEKK8ml3OOTGai9bnuqcg8z2jngv9e9nSHw==}
    cpu: [ia32]
    os: [win32]

  '@rollup/rollup-win32-x64-gnu@4.71.1':
    resolution: {integrity: sha512-1/uH2o6WnCEvlNDy58H1bxR6MCFECfBxKPTenBgnVoG5EhC15xjsRYiDri+lnZXdxLMNJ2pSEDH85tML5S9WAA==}
    cpu: [x64]
    os: [win32]

  '@rollup/rollup-win32-x64-msvc@4.71.1':
    resolution: {integrity: sha512-YYcodNoko0rmfbnCZIy5m9TXIHNy1c5AxtQBANLZqvUQCVY5EmV4rZNQes15IIk/xJg9ISV0FVie4IzdWTOe8Q==}
    cpu: [x64]
    os: [win32]

  '@sec-ant/readable-stream@0.4.1':
    resolution: {integrity: sha512-831qok9r2t8AlxLko40y2ebgSDhenenCatLVeW/uBtnHPyhHOvG0C7TvfgecV+wHzIm5KUICgzmVpWS+IMEAeg==}

  '@sindresorhus/is@7.2.0':
    resolution: {integrity: sha512-P1Cz1dWaFfR4IR+U13mqqiGsLFf1KbayybWwdd2vfctdV6hDpUkgCY0nKOLLTMSoRd/jJNjtbqzf13K8DCCXQw==}
    engines: {node: '>=18'}

  '@sindresorhus/is@8.1.0':
    resolution: {integrity: sha512-2SX/1jW6CIMAiebvVv5ZInoCEuWQmMyBoJXXGC6Vjakjp/fpxP5eHs7/V6WKuPEIbuK06+VpjH+vjLQhr98rDQ==}
    engines: {node: '>=22'}

  '@sindresorhus/merge-streams@4.0.0':
    resolution: {integrity: sha512-tlqY9xq5ukxTUZBmoOp+m61cqwQD5pHJtFY3Mn8CA8ps6yghLH/Hw8UPdqg4OLmFW3IFlcXnQNmo/dh8HzXYIQ==}
    engines: {node: '>=18'}

  '@speed-highlight/core@1.2.24':
    resolution: {integrity: sha512-qeW2e1l78afw8VhRPfPQ1Gjj+KU5XFQ/OFV5ti6eTa9bruO7mJyZtA4vw0ofqmA3tKCkROE9xLk3VZoeRc98nw==}

  '@standard-schema/spec@1.1.0':
    resolution: {integrity: sha512-l2aFy5jALhniG5HgqrD6jXLi/rUWrKvqN/qJx6yoJsgKhblVd+iqqU4RCXavm/jPityDo5TCvKMnpjKnOriy0w==}

  '@sveltejs/acorn-typescript@1.0.13':
    resolution: {integrity: sha512-wgKggnhZVL9Bfx1OaKKTrYY9BFRk6C8UAkQNUcIv1+llzYrIqy+RZm5HPKzn0NpEBvTVhTqB4kQyllZywsRBRQ==}
    peerDependencies:
      acorn: ^8.9.0

  '@sveltejs/adapter-node@6.0.6':
    resolution: {integrity: sha512-Jlmv6N83kES+Y+dLBq2hU7vPdsNGcCG0uQeEPiNAHZqjMQdV1sXSiU0WMXfuEFJAkOGF9YvafraavMrIXg6qGA==}
    peerDependencies:
      '@sveltejs/kit': ^3.0.0-next.0

  '@sveltejs/adapter-server@0.2.0':
    resolution: {integrity: sha512-ybwc7XrrTL5adVYQPoK5y/xiR3MNeRq5koAWfW+yPyi5fPzCFJ/kNDWWgp6JBACB8MV2ET6DhB97q7MMlEL+2A==}
    peerDependencies:
      vite: ^8.0.12

  '@sveltejs/kit@3.7.1':
    resolution: {integrity: sha512-qsGHlsIBg9Z2i7ORjuv8irgNZxECb9xtecJKTNyR2WyxlnFwMChlkLKFnjfalsoZvrFs3kJ/+ZDcX4wV1wTQ+Q==}
    engines: {node: '>=22.17'}
    hasBin: true
    peerDependencies:
      '@opentelemetry/api': ^1.0.0
      '@sveltejs/vite-plugin-svelte': ^7.0.0
      svelte: ^5.57.1
      typescript: ^6.0.0 || ^7.1.0
      vite: ^8.0.12
    peerDependenciesMeta:
      '@opentelemetry/api':
        optional: true
      typescript:
        optional: true

  '@sveltejs/vite-plugin-svelte@7.5.0':
    resolution: {integrity: sha512-k5Qs3b3GObSOt1M+lW5A8BDB0gAQKVEk7bvGYShmb6cUPQqNqnvTPjJjNb78apzasIhXWvPdf8zhoQ7JhhjoDQ==}
    engines: {node: ^20.19 || ^22.12 || >=24}
    peerDependencies:
      svelte: ^5.46.4
      vite: ^8.0.0-beta.7 || ^8.0.0

  '@telegraf/types@7.1.0':
    resolution: {integrity: sha512-kGevOIbpMcIlCDeorKGpwZmdH7kHbqlk/Yj6dEpJMKEQw5lk0KVQY0OLXaCswy8GqlIVLd5625OB+rAntP9xVw==}

  '@tybys/wasm-util@0.10.5':
    resolution: {integrity: sha512-dOGOPxlaNV+G046mZzN+9C0dAcQZeSKcXiVaM0TYy/LM4ttTmgSBDxYfovcYI8Em3+eAbiAYpvWLOv8+ZVRJKA==}

  '@types/content-disposition@0.5.9':
    resolution: {integrity: sha512-8uYXI3Gw35MhiVYhG3s295oihrxRyytcRHjSjqnqZVDDy/xcGBRny7+Xj1Wgfhv5QzRtN2hB2dVRBUX9XW3UcQ==}

  '@types/estree@1.0.11':
    resolution: {integrity: sha512-YBdNe5JcjYR0sPhJW1QIeRCmI11YhYvaRuGCs9+WCeTTb+Yhb2BE2XMe5/wAqF10FK5g3+q1PDhQABfT7aX0gg==}

  '@types/http-cache-semantics@4.2.0':
    resolution: {integrity: sha512-L3LgimLHXtGkWikKnsPg0/VFx9OGZaC+eN1u4r+OB1XRqH3meBIAVC2zr1WdMH+RHmnRkqliQAOHNJ/E0j/e0Q==}

  '@types/node@26.6.13':
    resolution: {integrity: sha512-l6qJyZuwPMJlW/5niZzhnH9UW83NRSWXuEz3XsYuIzFVxIHuH0jiAS3MYjqazAndNeIQ8dcynx1RR413UOgn8A==}

  '@types/readable-stream@4.0.25':
    resolution: {integrity: sha512-7GsxL8Wd5X3jh73/qgW7WCnbBvGSdD8U3E4Jiuus3/8I+PN20DtlkJtwFhr/sImXfDDQ2Z03i/9wNiIF3TVSsw==}

  '@types/resolve@1.20.2':
    resolution: {integrity: sha512-60BCwRFOZCQhDncwQdxxeOEEkbc5dIMccYLwbxsS4TUNeVECQ/pBJ0j09mrHOl/JJvpRPGwO9SvE4nR2Nb/a4Q==}

  '@types/ws@8.18.2':
    resolution: {integrity: sha512-67MQl+fpWKVTT1NYdnmo3U4sc/xPo/zQBncVnI74qmQa0z/b+1g6iYqNmGCPbxO+zz2aklb08a0oHfegiVd0/w==}

  '@vercel/nft@1.11.36':
    resolution: {integrity: sha512-38T0k3aE3CNfUm7Vmtva0WPMEwEnMfn8uruHHEBLz9FdRf1mQKRAeRpvQoWszgUCNZKLZkfFvrZ2p/XUuSSyQQ==}
    engines: {node: '>=20'}
    hasBin: true

  '@verdaccio/auth@8.1.3':
    resolution: {integrity: sha512-6fI5jKyu7p8qRDLhGgNAa+gwqe+AEpXOcmVUUv6GLQBPY+lovKgfl5Sui72CTRzrkKPg7zNWS+T2tvODR6nIBw==}
    engines: {node: '>=22'}

  '@verdaccio/config@8.3.0':
    resolution: {integrity: sha512-kzjh1p/VmXjeJQ3X8D630OU+q8QUjhECaWZs0O1AzpSVjWJhQP4jjQmVBtF7a/oNGLFzJ+RnU5KUh+lERRkSRQ==}
    engines: {node: '>=22'}

  '@verdaccio/core@8.3.0':
    resolution: {integrity: sha512-axlsbrXnENRM1+VeTNbTrR0VOD+9pBxA8sN+41rpt9UfThIQhDgf89YPPlCfu/ks/LH1KTcSzhR7nZuDYypeCw==}
    engines: {node: '>=22'}

  '@verdaccio/file-locking@13.1.0':
    resolution: {integrity: sha512-rGFfdyCZdgpbkROJJfjOA01R5BFtzrnDAhNIkxxc/yWZ6Cir+MRHpEbN2weOEPAwYDke9Wms4JKhpsStu+iV8Q==}
    engines: {node: '>=22'}

  '@verdaccio/hooks@8.1.4':
    resolution: {integrity: sha512-B55gNADad6uoo0tAn6cCuE/feXMhUJruE//o814SZqy7X50gbqa+d4+I/RqTgANmvkN+Pvowe0IMCbHH69V8Dw==}
    engines: {node: '>=22'}

  '@verdaccio/loaders@8.1.3':
    resolution: {integrity: sha512-07Iz4Ar4sZUuWoS7/gr5CHuxEvao6Bhs8ZcvoIpxP0DS02QQK18LrDKn6BXCz8nQs3BbPXEghaQk/2kpC1EzpA==}
    engines: {node: '>=22'}

  '@verdaccio/local-storage-legacy@11.4.3':
    resolution: {integrity: sha512-TV8hQ8E+meh0pnQ1IhP7B3psOcUd5RDwITrCtf3FLKL18FlBJHiZZqZYG0JuTR4fCzmw5RX6ppQTDuWl7KJ8xw==}
    engines: {node: '>=22'}

  '@verdaccio/logger-commons@8.1.3':
    resolution: {integrity: sha512-e8W0Ac8/nq+BBn8nKbD30X6XbEszVQKtO8PTjvOXzzVqbVq8O+P4dTeAGqCH9FOurOQY3xhJfSV6DT2ODK1gUg==}
    engines: {node: '>=22'}

  '@verdaccio/logger-prettify@8.1.0':
    resolution: {integrity: sha512-Mriivx1LPx8/8ux0MlNoj/FtxQiQmf5BG2casfWEf9R7jzBDAUCqQJUR4s0PaV2Mlc9cdHcETOucx3RGPuWHeQ==}
    engines: {node: '>=22'}

  '@verdaccio/logger@8.1.3':
    resolution: {integrity: sha512-+VucLvCr8ic08kJsOmYsv1FQ5hfvI1vbu61bGPlf8tnwJGdCvtw4DupzShbuvgwjmsix1t0kxGF3ipWVODrMEw==}
    engines: {node: '>=22'}

  '@verdaccio/middleware@8.1.4':
    resolution: {integrity: sha512-SzCHgOUyT3C3cxsBKAua4V7WzKJxKbpBtdem7p8vGPvQiMb1b55Zp2y8snxnZDNXuxy2FED3oG7G+9ggz2nNVA==}
    engines: {node: '>=22'}

  '@verdaccio/package-filter@13.2.1':
    resolution: {integrity: sha512-AnuHwDAzFXdtV6bpWwgTsCoLuZiHSKC161RH7HwA+0yU2KUrvKpADU8l0CxScQmhz+2yd1+orPZNVigjYMyz7A==}
    engines: {node: '>=22'}

  '@verdaccio/search-indexer@8.1.0':
    resolution: {integrity: sha512-N0vHWnSCZVEU3ffvbH/g4cRvGkXO+FJQcNggdY1wxT8LP7K6NJ0F6aq7jSF3ebW5IokdQMJuqWTNx18h8dgrsg==}
    engines: {node: '>=22'}

  '@verdaccio/signature@8.1.3':
    resolution: {integrity: sha512-h1HwxOXEf7gdjvuxeLH3R2ppoAXI16YV846YpdLZCEFekmhnwJO2Zb4mnvptIoyWdpDABq+sKJGF3O8mJOTwGQ==}
    engines: {node: '>=22'}

  '@verdaccio/streams@10.3.0':
    resolution: {integrity: sha512-MARQAzAgS42GIawkrBVMTV81vRf2yqZmwonnQb9FWeGj+tsMcgpT/f2fWMQm/UubLpWxBBH6oCkmhFd29R2xGA==}
    engines: {node: '>=22', npm: '>=5'}

  '@verdaccio/tarball@13.1.3':
    resolution: {integrity: sha512-Up/Dz+bWt+658cq9wdrC5qZrMxQx1FHlfivJJdlzJiS95kaiMqUFaT7NOoYWp7fhkbPYmLXgXdfsTW/NdZuCTA==}
    engines: {node: '>=22'}

  '@verdaccio/ui-theme@9.0.0-next-9.31':
    resolution: {integrity: sha512-VPF9Up5si8eOSGqr5ySJfxA/ICPefEQx8rkqkw5z3xTk2c5hiME0jKxDibpiJfOhdUSVUlTN5WnqCOlBlrgYeQ==}

  '@verdaccio/url@13.1.3':
    resolution: {integrity: sha512-NansR8Pnp42DGTmuqU+hS14y+AESO6kACuD26oRsRFi6ngvX3WsNHnsSrH4sCdBCzOAQ06jgk7GAwn361eFnEg==}
    engines: {node: '>=22'}

  '@zeit/schemas@2.36.0':
    resolution: {integrity: sha512-7kjMwcChYEzMKjeex9ZFXkt1AyNov9R5HZtjBKVsmVpw7pa7ZtlCGvCBC2vnnXctaYN+aRI61HjIqeetZW5ROg==}

  JSONStream@1.3.5:
    resolution: {integrity: sha512-E+iruNOY8VV9s4JEbe1aNEm6MiszPRr/UfcHMz0TQh1BXSxHK+ASV1R6W4HpjBhSeS+54PIsAMCBmwD06LLsqQ==}
    hasBin: true

  a-sync-waterfall@1.0.1:
    resolution: {integrity: sha512-RYTOHHdWipFUliRFMCS4X2Yn2X8M87V/OpSqWzKKOGhzqyUxzyVmhHDH9sAvG+ZuQf/TAOFsLCpMw09I1ufUnA==}

  abbrev@1.1.1:
    resolution: {integrity: sha512-nne9/IiQ/hzIhY6pdDnbBtz7DjPTKrY00P/zvPSm5pOFkl6xuGrGnXn/VtTNNfNtAfZ9/1RtehkszU9qcTii0Q==}

  abbrev@2.0.0:
    resolution: {integrity: sha512-6/mh1E2u2YgEsCHdY0Yx5oW+61gZU+1vXaoiHHrpKeuRNNgFvS+/jrwHiQhB5apAf5oB7UB7E19ol2R2LKH8hQ==}
    engines: {node: ^14.17.0 || ^16.13.0 || >=18.0.0}

  abbrev@3.0.1:
    resolution: {integrity: sha512-AO2ac6pjRB3SJmGJo+v5/aK6Omggp6fsLrs6wN9bd35ulu4cCwaAU9+7ZhXjeqHVkaHThLuzH0nZr0YpCDhygg==}
    engines: {node: ^18.17.0 || >=20.5.0}

  abort-controller@3.0.0:
    resolution: {integrity: sha512-h8lQ8tacZYnR3vNQTgibj+tODHI5/+l06Au2Pcriv/Gmet0eaj4TwWH41sO9wnHDiQsEj19q0drzdWdeAHtweg==}
    engines: {node: '>=6.5'}

  accepts@1.3.9:
    resolution: {integrity: sha512-rE953YTErUDjIGLSJLf0OXT8AsdAFY8mI6ghNtJxWLNz5LqNYWCIJ8QfIZlDQI+QtmVUOGB59UrxMVdZ1Kni9Q==}
    engines: {node: '>= 0.6'}

  accepts@2.0.0:
    resolution: {integrity: sha512-5cvg6CtKwfgdmVqY1WIiXKc3Q1bkRqGLi+2W/6ao+6Y7gu/RCwRuAhGEzh5B4KlszSuTLgZYuqFqo5bImjNKng==}
    engines: {node: '>= 0.6'}

  acorn-import-attributes@1.9.5:
    resolution: {integrity: sha512-n02Vykv5uA3eHGM/Z2dQrcD56kL8TyDb2p1+0P83PClMnC/nc+anbQRhIOWnSq4Ke/KvDPrY3C9hDtC/A3eHnQ==}
    peerDependencies:
      acorn: ^8

  acorn-walk@8.3.5:
    resolution: {integrity: sha512-HEHNfbars9v4pgpW6SO1KSPkfoS0xVOM/9UzkJltjlsHZmJasxg8aXkuZa7SMf8vKGIBhpUsPluQSqhJFCqebw==}
    engines: {node: '>=0.4.0'}

  acorn@8.19.0:
    resolution: {integrity: sha512-oJlA3XiRm7Cyk6qFD2Jn8ak9B7jSy0qy00ADO3+8dpT0LSjFihQYv4C02LFCSYJV3Q37xYwwRy5m+IpIiUzqWw==}
    engines: {node: '>=0.4.0'}
    hasBin: true

  acorn@8.19.2:
    resolution: {integrity: sha512-UlXz1bm+5jr58+6wbIbp2doUeFW8j+aQzLQjdP5o3jymYJ4GzQcYgqEKrMXG+4GSaQ3UB6pF6TmtxQwLmLq6gA==}
    engines: {node: '>=0.4.0'}
    hasBin: true

  address@2.0.3:
    resolution: {integrity: sha512-XNAb/a6TCqou+TufU8/u11HCu9x1gYvOoxLwtlXgIqmkrYQADVv6ljyW2zwiPhHz9R1gItAWpuDrdJMmrOBFEA==}
    engines: {node: '>= 16.0.0'}

  agent-base@6.0.2:
    resolution: {integrity: sha512-RZNwNclF7+MS/8bDg70amg32dyeZGZxiDuQmZxKLAlQjr3jGyLx+4Kkk58UO7D2QdgFIQCovuSuZESne6RG6XQ==}
    engines: {node: '>= 6.0.0'}

  agent-base@7.1.4:
    resolution: {integrity: sha512-MnA+YT8fwfJPgBx3m60MNqakm30XOkyIoH1y6huTQvC0PwZG7ki8NacLBcrPbNoo8vEZy7Jpuk7+jMO+CUovTQ==}
    engines: {node: '>= 14'}

  ajv-formats@3.0.1:
    resolution: {integrity: sha512-8iUql50EUR+uUcdRQ3HDqa6EVyo3docL8g5WJ3FNcWmu62IbkGUue/pEyLBW8VGKKucTPgqeks4fIU1DA4yowQ==}
    peerDependencies:
      ajv: ^8.0.0
    peerDependenciesMeta:
      ajv:
        optional: true

  ajv@8.18.0:
    resolution: {integrity: sha512-PlXPeEWMXMZ7sPYOHqmDyCJzcfNrUr3fGNKtezX14ykXOEIvyK81d+qydx89KY5O71FKMPaQ2vBfBFI5NHR63A==}

  ajv@8.20.0:
    resolution: {integrity: sha512-Thbli+OlOj+iMPYFBVBfJ3OmCAnaSyNn4M1vz9T6Gka5Jt9ba/HIR56joy65tY6kx/FCF5VXNB819Y7/GUrBGA==}

  ajv@8.21.0:
    resolution: {integrity: sha512-Eyl0v5TPG03C86vR1zCZ0FWzVkgnLBKhjRcw9UgatB4nKgQtjdyJkfz2ZZtELcr8Mi/8hYgaHs8dDN5vRkwgTA==}

  amp-message@0.1.2:
    resolution: {integrity: sha512-JqutcFwoU1+jhv7ArgW38bqrE+LQdcRv4NxNw0mp0JHQyB6tXesWRjtYKlDgHRY2o3JE5UTaBGUK8kSWUdxWUg==}

  amp@0.3.1:
    resolution: {integrity: sha512-OwIuC4yZaRogHKiuU5WlMR5Xk/jAcpPtawWL05Gj8Lvm2F6mwoJt4O/bHI+DHwG79vWd+8OFYM4/BzYqyRd3qw==}

  ansi-align@3.0.1:
    resolution: {integrity: sha512-IOfwwBF5iczOjp/WeY4YxyjqAFMQoZufdQWDd19SEExbVLNXqvpzSJ/M7Za4/sCPmQ0+GRquoA7bGcINcxew6w==}

  ansi-colors@4.1.3:
    resolution: {integrity: sha512-/6w/C21Pm1A7aZitlI5Ni/2J6FFQN8i1Cvz3kHABAAbw93v/NlvKdVOqz7CCWz/3iv/JplRSEEZ83XION15ovw==}
    engines: {node: '>=6'}

  ansi-escapes@7.3.0:
    resolution: {integrity: sha512-BvU8nYgGQBxcmMuEeUEmNTvrMVjJNSH7RgW24vXexN4Ven6qCvy4TntnvlnwnMLTVlcRQQdbRY8NKnaIoeWDNg==}
    engines: {node: '>=18'}

  ansi-regex@5.0.1:
    resolution: {integrity: sha512-quJQXlTSUGL2LH9SUXo8VwsY4soanhgo6LNSm84E1LBcE8s3O0wpdiRzyR9z/ZZJMlMWv37qOOb9pdJlMUEKFQ==}
    engines: {node: '>=8'}

  ansi-regex@6.6.0:
    resolution: {integrity: sha512-XZ5apbzreCbXSKwPjJstu8R0zOi247w3XYwWxtwBXgpZrCyc1Ka7p9/xY0A9/diMewmHbEKz+FIraWaEWjlN5g==}
    engines: {node: '>=12'}

  ansi-styles@4.3.0:
    resolution: {integrity: sha512-zbB9rCJAT1rbjiVDb2hqKFHNYLxgtk8NURxZ3IZwD3F6NtxbXZQCnnSi1Lkx+IDohdPlFp222wVALIheZJQSEg==}
    engines: {node: '>=8'}

  ansi-styles@6.2.3:
    resolution: {integrity: sha512-4Dj6M28JB+oAH8kFkTLUo+a2jwOFkuqb3yucU0CANcRRUbxS0cP0nZYCGjcc3BNXwRIsUVmDGgzawme7zvJHvg==}
    engines: {node: '>=12'}

  ansis@4.0.0-node10:
    resolution: {integrity: sha512-BRrU0Bo1X9dFGw6KgGz6hWrqQuOlVEDOzkb0QSLZY9sXHqA7pNj7yHPVJRz7y/rj4EOJ3d/D5uxH+ee9leYgsg==}
    engines: {node: '>=10'}

  any-promise@1.3.0:
    resolution: {integrity: sha512-7UvmKalWRt1wgjL1RrGxoSJW/0QZFIegpeGvZG9kjp8vrRu55XTHbwnqq2GpXm9uLbcuhxm3IqX9OB4MZR1b2A==}

  anymatch@3.1.3:
    resolution: {integrity: sha512-KMReFUr0B4t+D+OBkjR3KYqvocp2XaSzO55UcB6mgQMd3KbcE+mWTyvVV7D/zsdEbNnV6acZUutkiHQXvTr1Rw==}
    engines: {node: '>= 8'}

  apache-md5@1.1.8:
    resolution: {integrity: sha512-FCAJojipPn0bXjuEpjOOOMN8FZDkxfWWp4JGN9mifU2IhxvKyXZYqpzPHdnTSUpmPDy+tsslB6Z1g+Vg6nVbYA==}
    engines: {node: '>=8'}

  append-field@1.0.0:
    resolution: {integrity: sha512-klpgFSWLW1ZEs8svjfb7g4qWY0YS5imI82dTg+QahUvJ8YqAY0P10Uk8tTyh9ZGuYEZEMaeJYCF5BFuX552hsw==}

  archiver@8.0.0:
    resolution: {integrity: sha512-fV1orZfsnPn9BaSByR/qE67rJCLJEy2Ox5bq7nJh+jquWaNh6Sfec75kJ2T6PtdGUbPQlrVoSVCEOa5SdiTQ1g==}
    engines: {node: '>=18'}

  arg@5.0.2:
    resolution: {integrity: sha512-PYjyFOLKQ9y57JvQ6QLo8dAgNqswh8M1RMJYdQduT6xbWSgK36P/Z/v+p888pM69jMMfS8Xd8F6I1kQ/I9HUGg==}

  argparse@1.0.10:
    resolution: {integrity: sha512-o5Roy6tNG4SL/FOkCAN6RzjiakZS25RLYFrcMttJqbdd8BWrnA+fGz57iN5Pb06pvBGvl5gQ0B48dJlslXvoTg==}

  argparse@2.0.1:
    resolution: {integrity: sha512-8+9WqebbFzpX9OR+Wa6O29asIogeRMzcGtAINdpMHHyAg10f05aSFVBbcEqGf/PXw1EjAZ+q2/bEBg3DvurK3Q==}

  array-buffer-byte-length@1.0.2:
    resolution: {integrity: sha512-LHE+8BuR7RYGDKvnrmcuSq3tDcKv9OFEXQt/HpbZhY7V6h0zlUXutnAD82GiFx9rdieCMjkvtcsPqBwgUl1Iiw==}
    engines: {node: '>= 0.4'}

  array-differ@4.0.0:
    resolution: {integrity: sha512-Q6VPTLMsmXZ47ENG3V+wQyZS1ZxXMxFyYzA+Z/GMrJ6yIutAIEf9wTyroTzmGjNfox9/h3GdGBCVh43GVFx4Uw==}
    engines: {node: ^12.20.0 || ^14.13.1 || >=16.0.0}

  array-flatten@1.1.1:
    resolution: {integrity: sha512-PCVAQswWemu6UdxsDFFX/+gVeYqKAod3D3UVm91jHwynguOwAvYPhx8nNlM++NqRcK6CxxpUafjmhIdKiHibqg==}

  array-union@2.1.0:
    resolution: {integrity: sha512-HGyxoOTYUyCM6stUe6EJgnd4EoewAI7zMdfqO+kGjnlZmBDz/cR5pf8r/cR4Wq60sL/p0IkcjUEEPwS3GFrIyw==}
    engines: {node: '>=8'}

  array-union@3.0.1:
    resolution: {integrity: sha512-1OvF9IbWwaeiM9VhzYXVQacMibxpXOMYVNIvMtKRyX9SImBXpKcFr8XvFDeEslCyuH/t6KRt7HEO94AlP8Iatw==}
    engines: {node: '>=12'}

  asap@2.0.6:
    resolution: {integrity: sha512-BSHWgDSAiKs50o2Re8ppvp3seVHXSRM44cdSsT9FfNEUUZLOGWVCsiWaRPWM1Znn+mqZ1OfVZ3z3DWEzSp7hRA==}

  asn1@0.2.6:
    resolution: {integrity: sha512-ix/FxPn0MDjeyJ7i/yoHGFt/EX6LyNbxSEhPPXODPL+KB0VPk86UYfL0lMdy+KCnv+fmvIzySwaK5COwqVbWTQ==}

  assert-plus@1.0.0:
    resolution: {integrity: sha512-NfJ4UzBCcQGLDlQq7nHxH+tv3kyZ0hHQqF5BO6J7tNJeP5do1llPr8dZ8zHonfhAu0PHAdMkSo+8o0wxg9lZWw==}
    engines: {node: '>=0.8'}

  async-function@1.0.0:
    resolution: {integrity: sha512-hsU18Ae8CDTR6Kgu9DYf0EbCr/a5iGL0rytQDobUcdpYOKokk8LEjVphnXkDkgpi0wYVsqrXuP0bZxJaTqdgoA==}
    engines: {node: '>= 0.4'}

  async-generator-function@1.0.0:
    resolution: {integrity: sha512-+NAXNqgCrB95ya4Sr66i1CL2hqLVckAk7xwRYWdcm39/ELQ6YNn1aw5r0bdQtqNZgQpEWzc5yc/igXc7aL5SLA==}
    engines: {node: '>= 0.4'}

  async-mutex@0.5.0:
    resolution: {integrity: sha512-1A94B18jkJ3DYq284ohPxoXbfTA5HsQ7/Mf4DEhcyLx3Bz27Rh59iScbB6EPiP+B+joue6YCxcMXSbFC1tZKwA==}

  async-sema@3.1.1:
    resolution: {integrity: sha512-tLRNUXati5MFePdAk8dw7Qt7DpxPB60ofAgn8WRhW6a2rcimZnYBP9oxHiv0OHy+Wz7kPMG+t4LGdt31+4EmGg==}

  async@2.6.4:
    resolution: {integrity: sha512-mzo5dfJYwAn29PeiJ0zvwTo04zj8HDJj0Mn8TD7sno7q12prdbnasKJHhkm2c1LgrhlJ0teaea8860oxi51mGA==}

  async@3.2.6:
    resolution: {integrity: sha512-htCUDlxyyCLMgaM3xXg0C0LW2xqfuQ6p05pCEIsXuyQ+a1koYKTuBMzRNwmybfLgvJDMd0r1LTn4+E0Ti6C2AA==}

  asynckit@0.4.0:
    resolution: {integrity: sha512-Oei9OH4tRh0YqU3GxhX79dM/mwVgvbZJaSNaRk+bshkj0S5cfHcgYakreBjrHwatXKbz+IoIdYLxrKim2MjW0Q==}

  atomic-sleep@1.0.0:
    resolution: {integrity: sha512-kNOjDqAh7px0XWNI+4QbzoiR/nTkHAWNud2uvnJquD1/x5a7EQZMJT0AczqK0Qn67oY/TTQ1LbUKajZpp3I9tQ==}
    engines: {node: '>=8.0.0'}

  available-typed-arrays@1.0.7:
    resolution: {integrity: sha512-wvUjBtSGN7+7SjNpq/9M2Tg350UZD3q62IFZLbRAR1bSMlCo1ZaeW+BJ+D090e4hIIZLBcTDWe4Mh4jvUDajzQ==}
    engines: {node: '>= 0.4'}

  await-event@2.1.0:
    resolution: {integrity: sha512-hADm2dFnyugZnfFoJ0Oug2T9xAT2gFdvxZXXnWUOFsHL+VTCvj4Q7oBOinUYzvAFeAD5HN1YSrP78iS3/SQ7iQ==}

  await-first@1.0.0:
    resolution: {integrity: sha512-SK20HicVu6lXvNM0nS1flurrs4/1NdhvccvEn52Gf+vpERZnnkKBnJvAQDsYkzJnsHs1bRNNKEiobEet7a/0TA==}
    engines: {node: '>= 6.0.0'}

  aws-sign2@0.7.0:
    resolution: {integrity: sha512-08kcGqnYf/YmjoRhfxyu+CLxBjUtHLXLXX/vUfx9l2LYzG3c1m61nrpyFUZI6zeS+Li/wWMMidD9KgrqtGq3mA==}

  aws-ssl-profiles@1.1.2:
    resolution: {integrity: sha512-NZKeq9AfyQvEeNlN0zSYAaWrmBffJh3IELMZfRpJVWgrpEbtEpnjvzqBPf+mxoI287JohRDoa+/nsfqqiZmF6g==}
    engines: {node: '>= 6.0.0'}

  aws4@1.13.2:
    resolution: {integrity: sha512-lHe62zvbTB5eEABUVi/AwVh0ZKY9rMMDhmm+eeyuuUQbQ3+J+fONVQOZyj+DdrvD4BY33uYniyRJ4UJIaSKAfw==}

  axios@1.21.1:
    resolution: {integrity: sha512-6eI5Q/Y4u/Um9dDlsRoq5pY2rxnUTv+L4PpLitnbk/i4jb3MxLZ5CsN5Ih3IysbeRYK4pR+P7qfMsOQl9fwwFQ==}

  b4a@1.9.2:
    resolution: {integrity: sha512-Qn80r6D0TYJR9GOFl+SN04mjjUEcpZ5Nq9K+ujWleqg+HG/IvLlxJAJsPLbi2nKoESyXBcRnjkhy9a2SkpGk2A==}
    peerDependencies:
      react-native-b4a: '*'
    peerDependenciesMeta:
      react-native-b4a:
        optional: true

  balanced-match@1.0.2:
    resolution: {integrity: sha512-3oSeUO0TMV67hN1AmbXsK4yaqU7tjiHlbxRDZOpH0KW9+CeX4bRAaX0Anxt0tx2MrpRpWwQaPwIlISEJhYU5Pw==}

  balanced-match@4.0.4:
    resolution: {integrity: sha512-BLrgEcRTwX2o6gGxGOCNyMvGSp35YofuYzw9h1IMTRmKqttAZZVU67bdb9Pr2vUHA8+j3i2tJfjO6C6+4myGTA==}
    engines: {node: 18 || 20 || >=22}

  bare-buffer@3.7.5:
    resolution: {integrity: sha512-daGXjeWy8D9Uhe4L4yt0EyWfm6Zd3Y2DUXxOuPYK4helEy0jTDE5ELuOKDfEHR7IQYRmoxH/PwRzp4pS0lC5qg==}
    engines: {bare: '>=1.20.0'}

  bare-events@2.10.4:
    resolution: {integrity: sha512-ArRN8mttmIAHq0/cwwQY77BrcAQSA2NIh6RZTAN6PF7yw/BTzTkoZmZHorTAVdHO7mcVDWX+3Yinp9+7qJ1C9Q==}
    peerDependencies:
      bare-abort-controller: '*'
    peerDependenciesMeta:
      bare-abort-controller:
        optional: true

  bare-fs@4.11.0:
    resolution: {integrity: sha512-EWfzCr/3OujU9XohuMCxwYmW6Xs/bwFwHQ+jWDDI8i1k+WHtG5M46nFyr9jNO4FIJi5YsV5vOFeNKMTJWA5E8Q==}
    engines: {bare: '>=1.28.0'}
    peerDependencies:
      bare-buffer: '*'
    peerDependenciesMeta:
      bare-buffer:
        optional: true

  bare-path@3.1.3:
    resolution: {integrity: sha512-8r+FVU/o4zcFmpCDqbqAYhHHbtXPP+cyZKo7DRGRWc7OLlNs4TMaSQEpXL/sIdzyEG0M7RHw4B7xYMGrTc+qrg==}

  bare-stream@2.13.5:
    resolution: {integrity: sha512-4g3JkMVUSXGdmWZrEtd41zp5ovce9hxTmvq9pX8UgwOQpy1CSRM83MUtWLeB6Y2AzPQE8nR1hLLurkFBcG18HQ==}
    peerDependencies:
      bare-abort-controller: '*'
      bare-buffer: '*'
      bare-events: '*'
    peerDependenciesMeta:
      bare-abort-controller:
        optional: true
      bare-buffer:
        optional: true
      bare-events:
        optional: true

  bare-url@2.7.0:
    resolution: {integrity: sha512-48b3W9LRAceBrmsMr5IbSyC1MedLDfhOUOmpnBhCBNCPskfFf+2Ruo0uGn17BxfLTjBavg4bfAOZKRXWRAF1gg==}

  base64-js@1.5.1:
    resolution: {integrity: sha512-AKpaYlHn8t4SVbOHCy+b5+KKgvR4vrsD8vbvrbiQJps7fKDTkjkDry6ji0rUJjC0kzbNePLwzxq8iypo41qeWA==}

  basic-auth@2.0.1:
    resolution: {integrity: sha512-NF+epuEdnUYVlGuhaxbbq+dvJttwLnGY+YixlXlME5KpQ5W3CnXA5cVTneY3SPbPDRkcjMbifrwmFYcClgOZeg==}
    engines: {node: '>= 0.8'}

  bcrypt-pbkdf@1.0.2:
    resolution: {integrity: sha512-qeFIXtP4MSoi6NLqO12WfqARWWuCKi2Rn/9hJLEmtB5yTNr9DqFWkJRCf2qShWzPeAMRnOgCrq0sg/KLv5ES9w==}

  bcryptjs@2.4.3:
    resolution: {integrity: sha512-V/Hy/X9Vt7f3BbPJEi8BdVFMByHi+jNXrYkW3huaybV/kQ0KJg0Y6PkEMbn+zeT+i+SiKZ/HMqJGIIt4LZDqNQ==}

  bcryptjs@3.0.3:
    resolution: {integrity: sha512-GlF5wPWnSa/X5LKM1o0wz0suXIINz1iHRLvTS+sLyi7XPbe5ycmYI3DlZqVGZZtDgl4DmasFg7gOB3JYbphV5g==}
    hasBin: true

  better-sqlite3@13.3.0:
    resolution: {integrity: sha512-74U2fwt8EbYpPXUCT3t3CyriLbUTgmrq9PTy1hAREYErxLl70E20cC1vu/p7xCFLgEta6QjDJX8KadwH8aiIcA==}
    engines: {node: '>=22'}

  binary-extensions@2.3.0:
    resolution: {integrity: sha512-Ceh+7ox5qe7LJuLHoY0feh3pHuUDHAcRUeyL2VYghZwfpkNIy/+8Ocg0a3UuSoYzavmylwuLWQOf3hl0jjMMIw==}
    engines: {node: '>=8'}

  bindings@1.5.0:
    resolution: {integrity: sha512-p2q/t/mhvuOj/UeLlV6566GD/guowlr0hHxClI0W9m7MWYkL1F0hLo+0Aexs9HSPCtR1SXQ0TD3MMKrXZajbiQ==}

  bl@6.1.6:
    resolution: {integrity: sha512-jLsPgN/YSvPUg9UX0Kd73CXpm2Psg9FxMeCSXnk3WBO3CMT10JMwijubhGfHCnFu6TPn1ei3b975dxv7K2pWVg==}

  black-hole-stream@0.0.1:
    resolution: {integrity: sha512-FQSWhFQZmddoqWkwPMFeR5hJo9waZE796MuO7b0poStaPrm0Qr2em9FT4/TF1+0rOA1dRFabX+88rdX8YHxDTA==}

  body-parser@1.20.9:
    resolution: {integrity: sha512-FISIQxV5u91Y9gvuFq3q/tA/qTqLJn3AhRcEvyozyhJTh5OBFFtv827AdHU7Rbyct4r+Ba1/99oFa1Y3yuFsdw==}
    engines: {node: '>= 0.8', npm: 1.2.8000 || >= 1.4.16}

  body-parser@2.4.0:
    resolution: {integrity: sha512-Ifk1KcLrxaGt1occQagQNFNNOqRt1LFuehEnHHzB8Z6cRgIxRU1TBaiIsUiCdA+gy5PL7Y1IX31DNKkRmxtXjQ==}
    engines: {node: '>=18'}

  boolbase@1.0.0:
    resolution: {integrity: sha512-JZOSA7Mo9sNGB8+UjSgzdLtokWAky1zbztM3WRLCbZ70/3cTANmQmOdR7y2g+J0e2WXywy1yS468tY+IruqEww==}

  boxen@7.0.0:
    resolution: {integrity: sha512-j//dBVuyacJbvW+tvZ9HuH03fZ46QcaKvvhZickZqtB271DxJ7SNRSNxrV/dZX0085m7hISRZWbzWlJvx/rHSg==}
    engines: {node: '>=14.16'}

  brace-expansion@1.1.22:
    resolution: {integrity: sha512-CKLDTuSsN0+r1ThM0WkzzBI7dnPI6xEGfa/JnVYIK9JNBA1N1NyPwXVHor//NKD/y3sDxp764sZdLhFK7pH8XQ==}

  brace-expansion@2.1.8:
    resolution: {integrity: sha512-BnlDzDYQoplTsZSvPi86CNzmbcb07X8ufR8fk1zivaiEJlXJkiq1MQyDCVmlWcsWbj6aWXqHnrwwevbrm/Saig==}

  brace-expansion@5.1.6:
    resolution: {integrity: sha512-5lEFQ+l0ycwynRkc7f9Cny32Pe2tmBvE2G7qtlXR+bFo270j9N0v5pUDuJQDzbzFPwVjEEijs70FMeAnv4bsSw==}
    engines: {node: 20 || >=22}

  braces@3.0.3:
    resolution: {integrity: sha512-yQbXgO/OSZVD2IsiLlro+7Hf6Q18EJrKSEsdoMzKePKXct3gvD8oLcOQdIzGupr5Fj+EDe8gO/lxc1BzfMpxvA==}
    engines: {node: '>=8'}

  broker-factory@3.1.16:
    resolution: {integrity: sha512-Zh4KL+7jykwXi9j9JB4v2l8GZlYZuiUvyHVQFseP1m0yYXVUws9b3d2n6ky4KdPZubG6a7tnrE6LCQRr78jrcw==}

  browserify-zlib@0.1.4:
    resolution: {integrity: sha512-19OEpq7vWgsH6WkvkBJQDFvJS1uPcbFOQ4v9CU839dO+ZZXUZO6XpE6hNCqvlIIj+4fZvRiJ6DsAQ382GwiyTQ==}

  buffer-alloc-unsafe@1.1.0:
    resolution: {integrity: sha512-TEM2iMIEQdJ2yjPJoSIsldnleVaAk1oW3DBVUykyOLsEsFmEc9kn+SFFPz+gl54KQNxlDnAwCXosOS9Okx2xAg==}

  buffer-alloc@1.2.0:
    resolution: {integrity: sha512-CFsHQgjtW1UChdXgbyJGtnm+O/uLQeZdtbDo8mfUgYXCHSM1wgrVxXm6bSyrUuErEb+4sYVGCzASBRot7zyrow==}

  buffer-crc32@1.0.0:
    resolution: {integrity: sha512-Db1SbgBS/fg/392AblrMJk97KggmvYhr4pB5ZIMTWtaivCPMWLkmb7m21cJvpvgK+J3nsU2CmmixNBZx4vFj/w==}
    engines: {node: '>=8.0.0'}

  buffer-equal-constant-time@1.0.1:
    resolution: {integrity: sha512-zRpUiDwd/xk6ADqPMATG8vc9VPrkck7T07OIx0gnjmJAnHnTVXNQG3vfvWNuiZIkwu9KrKdA1iJKfsfTVxE6NA==}

  buffer-fill@1.0.0:
    resolution: {integrity: sha512-T7zexNBwiiaCOGDg9xNX9PBmjrubblRkENuptryuI64URkXDFum9il/JGL8Lm8wYfAXpredVXXZz7eMHilimiQ==}

  buffer-from@1.1.2:
    resolution: {integrity: sha512-E+XQCRwSbaaiChtv6k6Dwgc+bx+Bs6vuKJHHl5kox/BaKbhiXzqQOwK4cO22yElGp2OCmjwVhT3HmxgyPGnJfQ==}

  buffer@5.7.1:
    resolution: {integrity: sha512-EHcyIPBQ4BSGlvjB16k5KgAJ27CIsHY/2JBmCRReo48y9rQ3MaUzWX3KVlBa4U7MyX02HdVj0K7C3WaB3ju7FQ==}

  buffer@6.0.3:
    resolution: {integrity: sha512-FTiCpNxtwiZZHEZbcbTIcZjERVICn9yq/pDFkTl95/AxzD1naBctN7YO68riM/gLSDY7sdrMby8hofADYuuqOA==}

  bundle-name@4.1.1:
    resolution: {integrity: sha512-DdH81/zPLVS11EUgWq3tEu/xn+EzljlMYooDNdzWEnFha3R3NBMpMV1UqYIpjYHV/SgpFKMIX1Oh7o06SjM/oA==}
    engines: {node: '>=18'}

  busboy@1.6.0:
    resolution: {integrity: sha512-8SFQbg/0hQ9xy3UNTB0YEnsNBbWfhf7RtnzpL7TkBiTBRfrQ9Fxcnz7VJsleJpyp6rVLvXiuORqjlHi5q+PYuA==}
    engines: {node: '>=10.16.0'}

  byte-counter@0.1.0:
    resolution: {integrity: sha512-jheRLVMeUKrDBjVw2O5+k4EvR4t9wtxHL+bo/LxfkxsVeuGMy3a5SEGgXdAFA4FSzTrU8rQXQIrsZ3oBq5a0pQ==}
    engines: {node: '>=20'}

  byte@2.0.0:
    resolution: {integrity: sha512-rNiK8YxOMvquToaBubKxA10sjRIZ/taDqtc/1jLQA4X7aNDlA1XGx4Ciml3YxL8DskFz1XX3WFskSp0peKYSKg==}
    engines: {node: '>= 8.0.0'}

  bytes@3.0.0:
    resolution: {integrity: sha512-pMhOfFDPiv9t5jjIXkHosWmkSyQbvsgEVNkz0ERHbuLh2T/7j4Mqqpz523Fe8MVY89KC6Sh/QfS2sM+SjgFDcw==}
    engines: {node: '>= 0.8'}

  bytes@3.1.2:
    resolution: {integrity: sha512-/Nf7TyzTx6S3yRJObOAV7956r8cr2+Oj8AC5dt8wSP3BQAoeX58NoHyCU8P8zGkNXStjTSi6fzO6F0pBdcYbEg==}
    engines: {node: '>= 0.8'}

  c12@3.3.4:
    resolution: {integrity: sha512-cM0ApFQSBXuourJejzwv/AuPRvAxordTyParRVcHjjtXirtkzM0uK2L9TTn9s0cXZbG7E55jCivRQzoxYmRAlA==}
    peerDependencies:
      magicast: '*'
    peerDependenciesMeta:
      magicast:
        optional: true

  cache-content-type@2.1.0:
    resolution: {integrity: sha512-cunyfzwf3p86sXOE3PyWFWlPtIb21DyLV9KAq1HhrqLupxx+mtLrqXdEe9vxUmLpTLk/jP/Zf4YyAlSoAbEVEg==}
    engines: {node: '>= 18.0.0'}

  cacheable-lookup@7.0.0:
    resolution: {integrity: sha512-+qJyx4xiKra8mZrcwhjMRMUhD5NR1R8esPkzIYxX96JiecFoxAXFuz/GpR3+ev4PE1WamHip78wV0vcmPQtp8w==}
    engines: {node: '>=14.16'}

  cacheable-request@13.0.19:
    resolution: {integrity: sha512-SVXGH037+Mo1aIMO5B2UcleR43FGjFdN+M8JObSyEoQ2Mn4CODRWx28gN5jiTF0n5ItsgtIZfyargMNs8GX4kg==}
    engines: {node: '>=18'}

  call-bind-apply-helpers@1.0.2:
    resolution: {integrity: sha512-Sp1ablJ0ivDkSzjcaJdxEunN5/XvksFJ2sMBFfq6x0ryhQV/2b/KwFe21cMpmHtPOSij8K99/wSfoEuTObmuMQ==}
    engines: {node: '>= 0.4'}

  call-bind@1.0.9:
    resolution: {integrity: sha512-a/hy+pNsFUTR+Iz8TCJvXudKVLAnz/DyeSUo10I5yvFDQJBFU2s9uqQpoSrJlroHUKoKqzg+epxyP9lqFdzfBQ==}
    engines: {node: '>= 0.4'}

  call-bound@1.0.4:
    resolution: {integrity: sha512-+ys997U96po4Kx/ABpBCqhA9EuxJaQWDQg7295H4hBphv3IZg0boBKuwYpt4YXp6MZ5AmZQnU/tyMTlRpaSejg==}
    engines: {node: '>= 0.4'}

  camelcase@7.0.1:
    resolution: {integrity: sha512-xlx1yCK2Oc1APsPXDL2LdlNP6+uu8OCDdhOBSVT279M/S+y75O30C2VuD8T2ogdePBBl7PfPF4504tnLgX3zfw==}
    engines: {node: '>=14.16'}

  camelcase@9.0.0:
    resolution: {integrity: sha512-TO9xmyXTZ9HUHI8M1OnvExxYB0eYVS/1e5s7IDMTAoIcwUd+aNcFODs6Xk83mobk0velyHFQgA1yIrvYc6wclw==}
    engines: {node: '>=20'}

  caseless@0.12.0:
    resolution: {integrity: sha512-4tYFyifaFfGacoiObjJegolkwSU4xQNGbVgUiNYVUxbQ2x2lUsFvY4hVgVzGiIe6WLOPqycWXA40l+PWsxthUw==}

  cfork@2.0.0:
    resolution: {integrity: sha512-J7u2GSj77TRvJmEfBL4ln5TROEka6X5tEOKF6qe6kritcltmrbmeiP2p9A2EA1dGOxR5UX7H804ByzIZAM+Nqg==}
    engines: {node: '>= 18.19.0'}

  chalk-template@0.4.0:
    resolution: {integrity: sha512-/ghrgmhfY8RaSdeo43hNXxpoHAtxdbskUHjPpfqUWGttFgycUhYPGx3YZBCnUCvOa7Doivn1IZec3DEGFoMgLg==}
    engines: {node: '>=12'}

  chalk@4.1.2:
    resolution: {integrity: sha512-oKnbhFyRIXpUuez8iBMmyEa4nbj4IOQyuhc/wy9kY7/WVPcwIO9VA668Pu8RkO7+0G76SLROeyw9CpQ061i4mA==}
    engines: {node: '>=10'}

  chalk@5.0.1:
    resolution: {integrity: sha512-Fo07WOYGqMfCWHOzSXOt2CxDbC6skS/jO9ynEcmpANMoPrD+W1r1K6Vx7iNm+AQmETU1Xr2t+n8nzkV9t6xh3w==}
    engines: {node: ^12.17.0 || ^14.13 || >=16.0.0}

  chan@0.6.1:
    resolution: {integrity: sha512-/TdBP2UhbBmw7qnqkzo9Mk4rzvwRv4dlNPXFerqWy90T8oBspKagJNZxrDbExKHhx9uXXHjo3f9mHgs9iKO3nQ==}

  cheerio-select@2.1.0:
    resolution: {integrity: sha512-9v9kG0LvzrlcungtnJtpGNxY+fzECQKhK4EGJX2vByejiMX84MFNQw4UxPJl3bFbTMw+Dfs37XaIkCwTZfLh4g==}

  cheerio@1.2.0:
    resolution: {integrity: sha512-WDrybc/gKFpTYQutKIK6UvfcuxijIZfMfXaYm8NMsPQxSYvf+13fXUJ4rztGGbJcBQ/GF55gvrZ0Bc0bj/mqvg==}
    engines: {node: '>=20.18.1'}

  chokidar@5.0.0:
    resolution: {integrity: sha512-TQMmc3w+5AxjpL8iIiwebF73dRDF4fBIieAqGn9RGCWaEVwQ6Fb2cGe31Yns0RRIzii5goJ1Y7xbMwo1TxMplw==}
    engines: {node: '>= 20.19.0'}

  chownr@3.0.0:
    resolution: {integrity: sha512-+IxzY9BZOQd/XuYPRmrvEVjF/nqj5kgT4kEq7VofrDoM1MxoRjEWkrCC3EtLi59TVawxTAn+orJwFQcrqEN1+g==}
    engines: {node: '>=18'}

  chunk-data@0.1.0:
    resolution: {integrity: sha512-zFyPtyC0SZ6Zu79b9sOYtXZcgrsXe0RpePrzRyj52hYVFG1+Rk6rBqjjOEk+GNQwc3PIX+86teQMok970pod1g==}
    engines: {node: '>=20'}

  circular-json-for-egg@1.0.0:
    resolution: {integrity: sha512-BzMR1dg0+YqcFoMETHq0gFeQNNKliXI1Oe+C0nx/4npLaohsR7/Oj3UFht65MLwF7zs6x13gOr+f4+JeYni6vw==}

  citty@0.1.6:
    resolution: {integrity: sha512-tskPPKEs8D2KPafUypv2gxwJP8h/OaJmC82QQGGDQcHvXX43xF2VDACcJVmZ0EuSxkpO9Kc4MlrA3q0+FG58AQ==}

  citty@0.2.2:
    resolution: {integrity: sha512-+6vJA3L98yv+IdfKGZHBNiGW5KHn22e/JwID0Strsz8h4S/csAu/OuICwxrg44k5MRiZHWIo8XXuJgQTriRP4w==}

  cli-boxes@3.0.0:
    resolution: {integrity: sha512-/lzGpEWL/8PfI0BmBOPRwp0c/wFNX1RdUML3jK/RcSBA9T8mZDdQpqYBKtCFTOfQbwPqWEOpjqW+Fnayc0969g==}
    engines: {node: '>=10'}

  cli-table@0.3.11:
    resolution: {integrity: sha512-IqLQi4lO0nIB4tcdTpN4LCB9FI3uqrJZK7RC515EnhZ6qBaglkIgICb1wjeAqpdoOabm1+SuQtkXIPdYC93jhQ==}
    engines: {node: '>= 0.2.0'}

  clipanion@4.0.0-rc.4:
    resolution: {integrity: sha512-CXkMQxU6s9GklO/1f714dkKBMu1lopS1WFF0B8o4AxPykR1hpozxSiUZ5ZUeBjfPgCWqbcNOtZVFhB8Lkfp1+Q==}
    peerDependencies:
      typanion: '*'

  cliui@8.0.1:
    resolution: {integrity: sha512-BSeNnyus75C4//NQ9gQt1/csTXyo/8Sb+afLAkzAptFuMsod9HFokGNudZpi/oQV73hnVK+sR+5PVRMd+Dr7YQ==}
    engines: {node: '>=12'}

  cliui@9.0.1:
    resolution: {integrity: sha512-k7ndgKhwoQveBL+/1tqGJYNz097I7WOvwbmmU2AR5+magtbjPWQTS1C5vzGkBC8Ym8UWRzfKUzUUqFLypY4Q+w==}
    engines: {node: '>=20'}

  clone@2.1.2:
    resolution: {integrity: sha512-3Pe/CF1Nn94hyhIYpjtiLhdCoEoz0DqQ+988E9gmeEdQZlojxnOb74wctFyuwWQHzqyf9X7C7MG8juUpqBJT8w==}
    engines: {node: '>=0.8'}

  cluster-client@3.7.0:
    resolution: {integrity: sha512-n0pLGPWlAjaGDJrLKTenjF1qoHbDjuYFlvX4UBoWCt9NjUTZGQhfNafF6Gw4Rj7oJqqdBGrdiIdHSvtOMQX5AA==}
    engines: {node: '>=14.0.0'}

  cluster-reload@2.0.0:
    resolution: {integrity: sha512-B3QAtctNWehJgEFACdMxjhgWQtNeOjuVzHePjsKlo4ND0LSqOOsRVIEYj3LC+TzzeAJnzDdapBFuQ9Ol8YocFw==}
    engines: {node: '>= 18.19.0'}

  co-body@6.2.0:
    resolution: {integrity: sha512-Kbpv2Yd1NdL1V/V4cwLVxraHDV6K8ayohr2rmH0J87Er8+zJjcTa6dAn9QMPC9CRgU8+aNajKbSf1TzDB1yKPA==}
    engines: {node: '>=8.0.0'}

  co-busboy@2.0.2:
    resolution: {integrity: sha512-xntc6PdplMQ9M92T5aKWRu8OBh4CbQcLHPnf2K3c+rD2xhAJcIjC5liblUquxDGTErsnHadMOsCcd6xhnpPAFA==}
    engines: {node: '>= 14.0.0'}

  co@4.6.0:
    resolution: {integrity: sha512-QVb0dM5HvG+uaxitm8wONl7jltx8dqhfU33DcqtOZcLSVIKSDDLDi7+0LbAKiyI8hD9u42m2YxXSkMGWThaecQ==}
    engines: {iojs: '>= 1.0.0', node: '>= 0.12.0'}

  color-convert@2.0.1:
    resolution: {integrity: sha512-RRECPsj7iu/xb5oKYcsFHSppFNnsj/52OVTRKb4zP5onXwVF3zVmmToNcOfGC+CRDpfK/U584fMg38ZHCaElKQ==}
    engines: {node: '>=7.0.0'}

  color-name@1.1.4:
    resolution: {integrity: sha512-dOy+3AuW3a2wNbZHIuMZpTcgjGuLU/uBL/ubcZF9OXbDo8ff4O8yVp5Bf0efS8uEoYo5q4Fx7dY9OgQGXgAsQA==}

  colorette@2.0.20:
    resolution: {integrity: sha512-IfEDxwoWIjkeXL1eXcDiow4UbKjhLdq6/EuSVR9GMN7KVH3r9gQ83e73hsz1Nd1T3ijd5xv1wcWRYO+D6kCI2w==}

  colors@1.0.3:
    resolution: {integrity: sha512-pFGrxThWcWQ2MsAz6RtgeWe4NK2kUE1WfsrvvlctdII745EW9I0yflqhe7++M5LEc7bV2c/9/5zc8sFcpL0Drw==}
    engines: {node: '>=0.1.90'}

  combined-stream@1.0.8:
    resolution: {integrity: sha512-FQN4MRfuJeHf7cBbBMJFXhKSDq+2kAArBlmRBvcvFE5BB1HZKXtSFASDhdlz9zOYwxh8lDdnvmMOe/+5cdoEdg==}
    engines: {node: '>= 0.8'}

  commander@10.0.1:
    resolution: {integrity: sha512-y4Mg2tXshplEbSGzx7amzPwKKOCGuoSRP/CjEdwwk0FOGlUbq6lKuoyDZTNZkmxHdJtp54hdfY/JUrdL7Xfdug==}
    engines: {node: '>=14'}

  commander@2.15.1:
    resolution: {integrity: sha512-VlfT9F3V0v+jr4yxPc5gg9s62/fIVWsd2Bk2iD435um1NlGMYdVCq+MjcXnhYq2icNOizHr1kK+5TI6H0Hy0ag==}

  commander@2.20.3:
    resolution: {integrity: sha512-GpVkmM8vF2vQUkj2LvZmD35JxeJOLCwJ9cUkugyk2nuhbv3+mJvpLYYt+0+USMxE+oj+ey/lJEnhZw75x/OMcQ==}

  commander@5.1.0:
    resolution: {integrity: sha512-P0CysNDQ7rtVw4QIQtm+MRxV66vKFSvlsQvGYXZWR3qFU0jlMKHZZZgw8e+8DSah4UDKMqnknRDQz+xuQXQ/Zg==}
    engines: {node: '>= 6'}

  commist@3.2.0:
    resolution: {integrity: sha512-4PIMoPniho+LqXmpS5d3NuGYncG6XWlkBSVGiWycL22dd42OYdUGil2CWuzklaJoNxyxUSpO4MKIBU94viWNAw==}

  commondir@1.0.1:
    resolution: {integrity: sha512-W9pAhw0ja1Edb5GVdIF1mjZw/ASI0AlShXM83UUGe2DVr5TdAPEA1OA8m/g8zWp9x6On7gqufY+FatDbC3MDQg==}

  compatx@0.2.0:
    resolution: {integrity: sha512-6gLRNt4ygsi5NyMVhceOCFv14CIdDFN7fQjX1U4+47qVE/+kjPoXMK65KWK+dWxmFzMTuKazoQ9sch6pM0p5oA==}

  compress-commons@7.0.1:
    resolution: {integrity: sha512-g0S8KAD8qf4+V//pr3BfB1aBnARLXNz2Gx+jmHU0LEriUuoQUOPOulVquHKTJ8+EAIIO7fhseNDr9wK5Q9FKBQ==}
    engines: {node: '>=18'}

  compressible@2.0.18:
    resolution: {integrity: sha512-AF3r7P5dWxL8MxyITRMlORQNaOA2IkAFaTr4k7BUumjPtRpGDTZpl0Pb1XCO6JeDCBdp126Cgs9sMxqSjgYyRg==}
    engines: {node: '>= 0.6'}

  compression@1.8.1:
    resolution: {integrity: sha512-9mAqGPHLakhCLeNyxPkK4xVo746zQ/czLH1Ky+vkitMnWfWZps8r0qXuwhwizagCRttsL4lfG4pIOvaWLpAP0w==}
    engines: {node: '>= 0.8.0'}

  compression@1.8.2:
    resolution: {integrity: sha512-o8vI5RE5A6EVVOd9o41jKp41aJom+QTEO/Bx8MYNjexMo/Bv2WOjUfZr+aL0WnYSgymUy6zeguqLTsIhV0gMvQ==}
    engines: {node: '>= 0.8.0'}

  concat-map@0.0.1:
    resolution: {integrity: sha512-/Srv4dswyQNBfohGpz9o6Yb3Gz3SrUDqBH5rTuhGR7ahtlbYKnVxw2bCFMRljaA7EXHaXZ8wsHdodFvbkhKmqg==}

  concat-stream@2.0.0:
    resolution: {integrity: sha512-MWufYdFw53ccGjCA+Ol7XJYpAlW6/prSMzuPOTRnJGcGzuhLn4Scrz7qf6o8bROZ514ltazcIFJZevcfbo0x7A==}

  confbox@0.1.8:
    resolution: {integrity: sha512-RMtmw0iFkeR4YV+fUOSucriAQNb9g8zFR52MWCtl+cCZOFRNL6zeB395vPzFhEjjn4fMxXudmELnl/KF/WrK6w==}

  confbox@0.2.4:
    resolution: {integrity: sha512-ysOGlgTFbN2/Y6Cg3Iye8YKulHw+R2fNXHrgSmXISQdMnomY6eNDprVdW9R5xBguEqI954+S6709UyiO7B+6OQ==}

  confbox@0.3.2:
    resolution: {integrity: sha512-ZUAKhKlkCOrIGKc8cj7zek9s9z1mveHif/25nUshI2BzCRzF7KH7KHa+Lnh2ubq+e1tIlaFuP763mzW4qVoehg==}

  config-chain@1.1.13:
    resolution: {integrity: sha512-qj+f8APARXHrM0hraqXYb2/bOVSV4PvJQlNZ/DVj0QrmNM2q2euizkeuVckQ57J+W0mRH6Hvi+k50M4Jul2VRQ==}

  connect-pause@0.1.1:
    resolution: {integrity: sha512-a1gSWQBQD73krFXdUEYJom2RTFrWUL3YvXDCRkyv//GVXc79cdW9MngtRuN9ih4FDKBtfJAJId+BbDuX+1rh2w==}

  consola@3.4.2:
    resolution: {integrity: sha512-5IKcdX0nnYavi6G7TtOhwkYzyjfJlatbjMjuLSfE2kYT5pMDOilZ4OvMhi637CcDICTmz3wARPoyhqyX1Y+XvA==}
    engines: {node: ^14.18.0 || >=16.10.0}

  content-disposition@0.5.2:
    resolution: {integrity: sha512-kRGRZw3bLlFISDBgwTSA1TMBFN6J6GWDeubmDE3AF+3+yXL8hTWv8r5rkLbqYXY4RjPk/EzHnClI3zQf1cFmHA==}
    engines: {node: '>= 0.6'}

  content-disposition@0.5.4:
    resolution: {integrity: sha512-FveZTNuGw04cxlAiWbzi6zTAL/lhehaWbTtgluJh4/E95DqMwTmha3KZN1aAWA8cFIhHzMZUvLevkw5Rqk+tSQ==}
    engines: {node: '>= 0.6'}

  content-disposition@1.1.0:
    resolution: {integrity: sha512-5jRCH9Z/+DRP7rkvY83B+yGIGX96OYdJmzngqnw2SBSxqCFPd0w2km3s5iawpGX8krnwSGmF0FW5Nhr0Hfai3g==}
    engines: {node: '>=18'}

  content-disposition@2.0.1:
    resolution: {integrity: sha512-e+H0ZXHSWYrENhQzw1LPuP4oF5MzVKmDU6d3hxlvaPEYLLg62MxtQNPRx4SYSuYJSBUgnQIG4HIN2tEtNv7Dog==}
    engines: {node: '>=18'}

  content-type@1.0.5:
    resolution: {integrity: sha512-nTjqfcBFEipKdXCv4YDQWCfmcLZKm81ldF0pAopTvyrFGVbcR6P/VAAd5G7N+0tTr8QqiU0tFadD6FK4NtJwOA==}
    engines: {node: '>= 0.6'}

  content-type@2.1.0:
    resolution: {integrity: sha512-mj7UPXE0jaqaOsukNZRUEfEi2AcL7C/vwmwcHV0O97eO1E1pxBZuyjlZrx5seTaNBg1U6+o35wpa35Qfcc+7ag==}
    engines: {node: '>=18'}

  cookie-es@1.2.3:
    resolution: {integrity: sha512-lXVyvUvrNXblMqzIRrxHb57UUVmqsSWlxqt3XIjCkUP0wDAf6uicO6KMbEgYrMNtEvWgWHwe42CKxPu9MYAnWw==}

  cookie-es@3.1.1:
    resolution: {integrity: sha512-UaXxwISYJPTr9hwQxMFYZ7kNhSXboMXP+Z3TRX6f1/NyaGPfuNUZOWP1pUEb75B2HjfklIYLVRfWiFZJyC6Npg==}

  cookie-parser@1.4.7:
    resolution: {integrity: sha512-nGUvgXnotP3BsjiLX2ypbQnWoGUPIIfHQNZkkC668ntrzGWEZVW70HDEB1qnNGMicPje6EttlIgzo51YSwNQGw==}
    engines: {node: '>= 0.8.0'}

  cookie-signature@1.0.6:
    resolution: {integrity: sha512-QADzlaHc8icV8I7vbaJXJwod9HWYp8uCqf1xa4OfNu1T7JVxQIrUgOWtHdNDtPiywmFbiS12VjotIXLrKM3orQ==}

  cookie-signature@1.0.7:
    resolution: {integrity: sha512-NXdYc3dLr47pBkpUCHtKSwIOQXLVn8dZEuywboCOJY/osA0wFSLlSawr3KN8qXJEyX66FcONTH8EIlVuK0yyFA==}

  cookie-signature@1.2.2:
    resolution: {integrity: sha512-D76uU73ulSXrD1UXF4KE2TMxVVwhsnCgfAyTg9k8P6KGZjlXKrOLe4dJQKI3Bxi5wjesZoFXJWElNWBjPZMbhg==}
    engines: {node: '>=6.6.0'}

  cookie@0.7.2:
    resolution: {integrity: sha512-yki5XnKuf750l50uGTllt6kKILY4nQ1eNIQatoXEByZ5dWgnKqbnqmTrBE5B4N7lrMJKQ2ytWMiTO2o0v6Ew/w==}
    engines: {node: '>= 0.6'}

  cookie@1.1.1:
    resolution: {integrity: sha512-ei8Aos7ja0weRpFzJnEA9UHJ/7XQmqglbRwnf2ATjcB9Wq874VKH9kfjjirM6UhU2/E5fFYadylyhFldcqSidQ==}
    engines: {node: '>=18'}

  cookie@2.0.2:
    resolution: {integrity: sha512-SL0cVuEdETEp7pN0FuZb01toc3vnODEfVUCooxG1SJN0yIirh7JMb9X9bvfCFf0vzzbT68RdbKDHYTiWy7a7iw==}
    engines: {node: '>=22'}

  copy-to@2.0.1:
    resolution: {integrity: sha512-3DdaFaU/Zf1AnpLiFDeNCD4TOWe3Zl2RZaTzUvWiIk5ERzcCodOE20Vqq4fzCbNoHURFHT4/us/Lfq+S2zyY4w==}

  core-util-is@1.0.2:
    resolution: {integrity: sha512-3lqz5YjWTYnW6dlDa5TLaTCcShfar1e40rmcJVwCBJC6mWlFuj0eCHIElmG1g5kyuJ/GD+8Wn4FFCcz4gJPfaQ==}

  core-util-is@1.0.3:
    resolution: {integrity: sha512-ZQBvi1DcpJ4GDqanjucZ2Hj3wEO5pZDS89BWbkcrvdxksJorwUDDZamX9ldFkp9aw2lmBDLgkObEA4DWNJ9FYQ==}

  cors@2.8.6:
    resolution: {integrity: sha512-tJtZBBHA6vjIAaF6EnIaq6laBBP9aq/Y3ouVJjEfoHbRBcHBAHYcMh/w8LDrk2PvIMMq8gmopa5D4V8RmbrxGw==}
    engines: {node: '>= 0.10'}

  crc-32@1.2.2:
    resolution: {integrity: sha512-ROmzCKrTnOwybPcJApAA6WBWij23HVfGVNKqqrZpuyZOHqK2CwHSvpGuyt/UNNvaIjEd8X5IFGp4Mh+Ie1IHJQ==}
    engines: {node: '>=0.8'}
    hasBin: true

  crc32-stream@7.0.1:
    resolution: {integrity: sha512-IBWsY8xznyQrcHn8h4bC8/4ErNke5elzgG8GcqF4RFPw6aHkWWRc7Tgw6upjaTX/CT/yQgqYENkxYsTYN+hW2g==}
    engines: {node: '>=18'}

  crc@3.8.0:
    resolution: {integrity: sha512-iX3mfgcTMIq3ZKLIsVFAbv7+Mc10kxabAGQb8HvjA1o3T1PIYprbakQ65d3I+2HGHt6nSKkM9PYjgoJO2KcFBQ==}

  cron-parser@4.9.0:
    resolution: {integrity: sha512-p0SaNjrHOnQeR8/VnfGbmg9te2kfyYSQ7Sc/j/6DtPL3JQvKxmjO9TSjNFpujqV3vEYYBvNNvXSxzyksBWAx1Q==}
    engines: {node: '>=12.0.0'}

  croner@11.2.3:
    resolution: {integrity: sha512-SAh1VwOMKSOnNIVbdGYQHZkl97dyeIv826I9Mj7CkKmInJq7TGFmr6kHMBB9RcY+0jShDVO5iKEglpZPlDpXyA==}
    engines: {node: '>=18.0'}

  croner@4.1.97:
    resolution: {integrity: sha512-/f6gpQuxDaqXu+1kwQYSckUglPaOrHdbIlBAu0YuW8/Cdb45XwXYNUBXg3r/9Mo6n540Kn/smKcZWko5x99KrQ==}

  cronosjs@1.7.1:
    resolution: {integrity: sha512-d6S6+ep7dJxsAG8OQQCdKuByI/S/AV64d9OF5mtmcykOyPu92cAkAnF3Tbc9s5oOaLQBYYQmTNvjqYRkPJ/u5Q==}
    engines: {node: '>=8.0.0'}

  cross-spawn@7.1.2:
    resolution: {integrity: sha512-8BPK2r+sKWC8sDinRwLwrFMq2lXTBBwzYYEB9LiCznfMurOi4FOvQflq3XOLGG+HPdMSVpe+k/s96+AtDEOgPg==}
    engines: {node: '>= 8'}

  crossws@0.3.5:
    resolution: {integrity: sha512-ojKiDvcmByhwa8YYqbQI/hg7MEU0NC03+pSdEq4ZUnZR9xXpwk7E43SMNGkn+JxJGPFtNvQ48+vV2p+P1ml5PA==}

  crossws@0.4.17:
    resolution: {integrity: sha512-YG2kyfafNXKmu7e6k64yrj6whrw7m5sBIsOSXOlJ/72X3TQWRQuw8DhvXFDcBk8HF77PnTSygnm7xpYCTnFpow==}
    peerDependencies:
      srvx: '>=0.11.5'
    peerDependenciesMeta:
      srvx:
        optional: true

  csrf@3.1.0:
    resolution: {integrity: sha512-uTqEnCvWRk042asU6JtapDTcJeeailFy4ydOQS28bj1hcLnYRiqi8SsD2jS412AY1I/4qdOwWZun774iqywf9w==}
    engines: {node: '>= 0.8'}

  css-select@5.2.2:
    resolution: {integrity: sha512-TizTzUddG/xYLA3NXodFM0fSbNizXjOKhqiQQwvhlspadZokn1KDy0NZFS0wuEubIYAV5/c1/lAr0TaaFXEXzw==}

  css-what@6.2.2:
    resolution: {integrity: sha512-u/O3vwbptzhMs3L1fQE82ZSLHQQfto5gyZzwteVIEyeaY5Fc7R4dapF/BvRoSYFeqfBk4m0V1Vafq5Pjv25wvA==}
    engines: {node: '>= 6'}

  cssfilter@0.0.10:
    resolution: {integrity: sha512-FAaLDaplstoRsDR8XGYH51znUN0UY7nMc6Z9/fvE8EXGwvJE9hu7W2vHwx1+bd6gCYnln9nLbzxFTrcO9YQDZw==}

  dashdash@1.14.1:
    resolution: {integrity: sha512-jRFi8UDGo6j+odZiEpjazZaWqEal3w/basFjQHQEwVtZJGDpxbH1MeYluwCS8Xq5wmLJooDlMgvVarmWfGM44g==}
    engines: {node: '>=0.10'}

  dayjs@1.11.15:
    resolution: {integrity: sha512-MC+DfnSWiM9APs7fpiurHGCoeIx0Gdl6QZBy+5lu8MbYKN5FZEXqOgrundfibdfhGZ15o9hzmZ2xJjZnbvgKXQ==}

  dayjs@1.11.18:
    resolution: {integrity: sha512-zFBQ7WFRvVRhKcWoUh+ZA1g2HVgUbsZm9sbddh8EC5iv93sui8DVVz1Npvz+r6meo9VKfa8NyLWBsQK1VvIKPA==}

  dayjs@1.11.23:
    resolution: {integrity: sha512-QDTCU0M0MxR3hQfnlDJfwekQiaanm1ubOD231u73WBckQ/fsamwRLiE2GBz6D3a/xF1NgfiDLJjXBa1hYOYTtQ==}

  db0@0.3.4:
    resolution: {integrity: sha512-RiXXi4WaNzPTHEOu8UPQKMooIbqOEyqA1t7Z6MsdxSCeb8iUC9ko3LcmsLmeUt2SM5bctfArZKkRQggKZz7JNw==}
    peerDependencies:
      '@electric-sql/pglite': '*'
      '@libsql/client': '*'
      better-sqlite3: '*'
      drizzle-orm: '*'
      mysql2: '*'
      sqlite3: '*'
    peerDependenciesMeta:
      '@electric-sql/pglite':
        optional: true
      '@libsql/client':
        optional: true
      better-sqlite3:
        optional: true
      drizzle-orm:
        optional: true
      mysql2:
        optional: true
      sqlite3:
        optional: true

  debounce@3.0.0:
    resolution: {integrity: sha512-64byRbF0/AirwbuHqB3/ZpMG9/nckDa6ZA0yd6UnaQNwbbemCOwvz2sL5sjXLHhZHADyiwLm0M5qMhltUUx+TA==}
    engines: {node: '>=20'}

  debug@2.6.9:
    resolution: {integrity: sha512-bC7ElrdJaJnPbAP+1EotYvqZsb3ecl5wi6Bfi6BJTUcNowp6cvspg0jXznRTKDjm/E7AdgFBVeAPVMNcKGsHMA==}
    peerDependencies:
      supports-color: '*'
    peerDependenciesMeta:
      supports-color:
        optional: true

  debug@3.1.0:
    resolution: {integrity: sha512-OX8XqP7/1a9cqkxYw2yXss15f26NKWBpDXQd0/uK/KPqdQhxbPa994hnzjcE2VqQpDslf55723cKPUOGSmMY3g==}
    peerDependencies:
      supports-color: '*'
    peerDependenciesMeta:
      supports-color:
        optional: true

  debug@3.2.7:
    resolution: {integrity: sha512-CFjzYYAi4ThfiQvizrFQevTTXHtnCqWfe7x1AhgEscTz6ZbLbfoLRLPugTQyBth6f8ZERVUSyWHFD/7Wu4t1XQ==}
    peerDependencies:
      supports-color: '*'
    peerDependenciesMeta:
      supports-color:
        optional: true

  debug@4.3.7:
    resolution: {integrity: sha512-Er2nc/H7RrMXZBFCEim6TCmMk02Z8vLC2Rbi1KEBggpo0fS6l0S1nnapwmIi3yW/+GOJap1Krg4w0Hg80oCqgQ==}
    engines: {node: '>=6.0'}
    peerDependencies:
      supports-color: '*'
    peerDependenciesMeta:
      supports-color:
        optional: true

  debug@4.4.3:
    resolution: {integrity: sha512-RGwwWnwQvkVfavKVt22FGLw+xYSdzARwm0ru6DhTVA3umU5hZc28V3kO4stgYryrTlLpuvgI9GiijltAjNbcqA==}
    engines: {node: '>=6.0'}
    peerDependencies:
      supports-color: '*'
    peerDependenciesMeta:
      supports-color:
        optional: true

  decompress-response@10.0.0:
    resolution: {integrity: sha512-oj7KWToJuuxlPr7VV0vabvxEIiqNMo+q0NueIiL3XhtwC6FVOX7Hr1c0C4eD0bmf7Zr+S/dSf2xvkH3Ad6sU3Q==}
    engines: {node: '>=20'}

  deep-equal@2.2.3:
    resolution: {integrity: sha512-ZIwpnevOurS8bpT4192sqAowWM76JDKSHYzMLty3BZGSswgq6pBaH3DhCSW5xVAZICZyKdOBPjwww5wfgT/6PA==}
    engines: {node: '>= 0.4'}

  deep-extend@0.6.0:
    resolution: {integrity: sha512-LOHxIOaPYdHlJRtCQfDIVZtfw/ufM8+rVj649RIHzcm/vGwQRXFt6OPqIFWsm2XEMrNIEtWR64sY1LEKD2vAOA==}
    engines: {node: '>=4.0.0'}

  deepmerge@4.3.1:
    resolution: {integrity: sha512-3sUqbMEc77XqpdNO7FRyRog+eW3ph+GYCbj+rK+uYyRMuwsVy0rMiVtPn+QJlKFvWP/1PYpapqYn0Me2knFn+A==}
    engines: {node: '>=0.10.0'}

  default-browser-id@5.0.1:
    resolution: {integrity: sha512-x1VCxdX4t+8wVfd1so/9w+vQ4vx7lKd2Qp5tDRutErwmR85OgmfX7RlLRMWafRMY7hbEiXIbudNrjOAPa/hL8Q==}
    engines: {node: '>=18'}

  default-browser@5.5.1:
    resolution: {integrity: sha512-m1pAzaJgZ/gssEqlOhJkPJp8Xly7QyW6xcrkUa2KKcDeDSEMP7X8xipU3snUcfisTQx0w1AGae+9UtJSfVnXGw==}
    engines: {node: '>=18'}

  define-data-property@1.1.5:
    resolution: {integrity: sha512-Fjqb9QjPWg8gIuH1k+voXrTFPFBOE0tSfpMhLzfCvv+an+x2TCkfoDvenlr+hyuG6DWqbxVFxeg/mhICfxcL1A==}
    engines: {node: '>= 0.4'}

  define-lazy-prop@3.0.0:
    resolution: {integrity: sha512-N+MeXYoqr3pOgn8xfyRPREN7gHakLYjhsHhWGT3fWAiL4IkAt0iDw14QiiEm2bE30c5XX5q0FtAA3CK5f9/BUg==}
    engines: {node: '>=12'}

  define-properties@1.2.1:
    resolution: {integrity: sha512-8QmQKqEASLd5nx0U1B1okLElbUuuttJ/AnYmRXbbbGDWh6uS208EjD4Xqq/I9wK7u0v6O08XhTWnt5XtEbR6Dg==}
    engines: {node: '>= 0.4'}

  defu@6.1.7:
    resolution: {integrity: sha512-7z22QmUWiQ/2d0KkdYmANbRUVABpZ9SNYyH5vx6PZ+nE5bcC0l7uFvEfHlyld/HcGBFTL536ClDt3DEcSlEJAQ==}

  delayed-stream@1.0.0:
    resolution: {integrity: sha512-ZySD7Nf91aLB0RxL4KGrKHBXl7Eds1DAmEdcoVawXnLD7SDhpNgtuII2aAkg7a7QS41jxPSZ17p4VdGnMHk3MQ==}
    engines: {node: '>=0.4.0'}

  denque@2.1.0:
    resolution: {integrity: sha512-HVQE3AAb/pxF8fQAoiqpvg9i3evqug3hoiwakOyZAwJm+6vZehbkYXZ0l4JxS+I3QxM97v5aaRNhj8v5oBhekw==}
    engines: {node: '>=0.10'}

  depd@2.0.0:
    resolution: {integrity: sha512-g7nH6P6dyDioJogAAGprGpCtVImJhpPk/roCzdb3fIh61/s/nPsfR6onyMwkCAR/OlC3yBC0lESvUoQEAssIrw==}
    engines: {node: '>= 0.8'}

  destr@2.0.5:
    resolution: {integrity: sha512-ugFTXCtDZunbzasqBxrK93Ik/DRYsO6S/fedkWEMKqt04xZ4csmnmwGDBAb07QWNaGMAmnTIemsYZCksjATwsA==}

  destroy@1.2.0:
    resolution: {integrity: sha512-2sJGJTaXIIaR1w4iJSNoN0hnMY7Gpc/n8D4qSCJw8QqFWXf7cuAgnEHxBpweaVcPevC2l3KpjYCx3NypQQgaJg==}
    engines: {node: '>= 0.8', npm: 1.2.8000 || >= 1.4.16}

  detect-libc@2.1.2:
    resolution: {integrity: sha512-Btj2BOOO83o3WyH59e8MgXsxEQVcarkUOpEYrubB0urwnN10yQ364rsiByU11nZlqWYZm05i/of7io4mzihBtQ==}
    engines: {node: '>=8'}

  detect-port@2.1.0:
    resolution: {integrity: sha512-epZuWb/6Q62L+nDHJc/hQAqf8pylsqgk3BpZXVBx1CDnr3nkrVNn73Uu1rXcFzkNcc+hkP3whuOg7JZYaQB65Q==}
    engines: {node: '>= 16.0.0'}
    hasBin: true

  devalue@6.0.4:
    resolution: {integrity: sha512-8L3d5HaKt6/wnWKRtwmJu7qrLM6YiGb6mxktIFfgjQzQzIAR5vAZdHioZv/252Pp4SN/xu47oxe7RlwoZzWTTA==}
    engines: {node: '>=18'}

  dir-glob@3.0.1:
    resolution: {integrity: sha512-WkrWp9GR4KXfKGYzOLmTuGVi1UWFfws377n9cc55/tb6DuqyF6pcQ5AbiHEshaDpY9v6oaSr2XCDidGmMwdzIA==}
    engines: {node: '>=8'}

  dom-serializer@2.0.0:
    resolution: {integrity: sha512-wIkAryiqt/nV5EQKqQpo3SToSOV9J0DnbJqwK7Wv/Trc92zIAYZ4FlMu+JPFW1DfGFt81ZTCGgDEabffXeLyJg==}

  domelementtype@2.3.0:
    resolution: {integrity: sha512-OLETBj6w0OsagBwdXnPdN0cnMfF9opN69co+7ZrbfPGrdpPVNBUj02spi6B1N7wChLQiPn4CSH/zJvXw56gmHw==}

  domhandler@5.0.3:
    resolution: {integrity: sha512-cgwlv/1iFQiFnU96XXgROh8xTeetsnJiDsTc7TYCLFd9+/WNkIqPTxiM/8pSd8VIrhXGTf1Ny1q1hquVqDJB5w==}
    engines: {node: '>= 4'}

  domutils@3.2.2:
    resolution: {integrity: sha512-6kZKyUajlDuqlHKVX1w7gyslj9MPIXzIFiz/rGu35uC1wMi+kMhQwGhl4lt9unC9Vb9INnY9Z3/ZA3+FhASLaw==}

  dot-prop@10.2.0:
    resolution: {integrity: sha512-BTJ9aZYL3vCfZlZOBLy9v8TUqWGQ0pzFnygKwFZt5udj6viBoFIBviKPUoZLDCPn1FoXffv6McQFDenrm5Krfw==}
    engines: {node: '>=20'}

  dotenv@17.4.2:
    resolution: {integrity: sha512-nI4U3TottKAcAD9LLud4Cb7b2QztQMUEfHbvhTH09bqXTxnSie8WnjPALV/WMCrJZ6UV/qHJ6L03OqO3LcdYZw==}
    engines: {node: '>=12'}

  dunder-proto@1.0.1:
    resolution: {integrity: sha512-KIN/nDJBQRcXw0MLVhZE9iQHmG68qAVIBg9CqmUYjmQIhgij9U5MFvrqkUL5FbtyyzZuOeOt0zdeRe4UY7ct+A==}
    engines: {node: '>= 0.4'}

  duplexer@0.1.2:
    resolution: {integrity: sha512-jtD6YG370ZCIi/9GTaJKQxWTZD045+4R4hTk/x1UyoqadyJ9x9CgSi1RlVDQF8U2sxLLSnFkCaMihqljHIWgMg==}

  duplexify@3.7.1:
    resolution: {integrity: sha512-07z8uv2wMyS51kKhD1KsdXJg5WQ6t93RneqRxUHnskXVtlYYkLqM0gqStQZ3pj073g687jPCHrqNfCzawLYh5g==}

  eastasianwidth@0.2.0:
    resolution: {integrity: sha512-I88TYZWc9XiYHRQ4/3c5rjjfgkjhLyW2luGIheGERbNQ6OY7yTybanSpDXZa8y7VUP9YmDcYa+eyq4ca7iLqWA==}

  ecc-jsbn@0.1.2:
    resolution: {integrity: sha512-eh9O+hwRHNbG4BLTjEl3nw044CkGm5X6LoaCf7LPp7UU8Qrt47JYNi6nPX8xjW97TKGKm1ouctg0QSpZe9qrnw==}

  ecdsa-sig-formatter@1.0.11:
    resolution: {integrity: sha512-nagl3RYrbNv6kQkeJIpt6NJZy8twLB/2vtz6yN9Z4vRKHN4/QZJIEbqohALSgwKdnksuY3k5Addp5lg8sVoVcQ==}

  editorconfig@1.0.7:
    resolution: {integrity: sha512-e0GOtq/aTQhVdNyDU9e02+wz9oDDM+SIOQxWME2QRjzRX5yyLAuHDE+0aE8vHb9XRC8XD37eO2u57+F09JqFhw==}
    engines: {node: '>=14'}
    hasBin: true

  ee-first@1.1.1:
    resolution: {integrity: sha512-WMwm9LhRUo+WUaRN+vRuETqG89IgZphVSNkdFgeb6sS/E4OrDIN7t48CAewSHXc6C8lefD8KKfr5vY61brQlow==}

  egg-errors@2.3.2:
    resolution: {integrity: sha512-E+Sx7IBVrfRyHSjFXaq4sCZ3Uk3ka9PYySaQ8VbRZmLEt9ENBCD99yVzLIeWUH2QfzvkrjY9El1eHmLeRx7cfw==}
    engines: {node: '>=8.9.0'}

  egg-logger@3.6.1:
    resolution: {integrity: sha512-lGiEumARJAT7NiwMm577NFiOEBMX9FlZzfuBsLLS6eu14R9udcTI1IzXLGJ63SrCmFIXB+zsWLQv5U11e8fq0Q==}
    engines: {node: '>=14.17.0'}

  egg@4.3.0:
    resolution: {integrity: sha512-lJOPK60slZx4E1N/6uwPeKIAINGVwU4Ypz/L8HBcAbVE7HHSEzS3swLxYrjFa0IKjEVvlq70jgY3Dd3KiuFJkQ==}
    engines: {node: '>=22.18.0'}

  emoji-regex@10.6.0:
    resolution: {integrity: sha512-toUI84YS5YmxW219erniWD0CIVOo46xGKColeNQRgOzDorgBi1v4D71/OFzgD9GO2UGKIv1C3Sp8DAn0+j5w7A==}

  emoji-regex@8.0.0:
    resolution: {integrity: sha512-MSjYzcWNOA0ewAHpz0MxpYFvwg6yjy1NG3xteoqz644VCo/RPgnr1/GGt+ic3iJTzQ8Eu3TdM14SawnVUmGE6A==}

  emoji-regex@9.2.2:
    resolution: {integrity: sha512-L18DaJsXSUk2+42pv8mLs5jJT2hqFkFE4j21wOmgbUqsZ2hL72NsUU785g9RXgo3s0ZNgVl42TiHp3ZtOv/Vyg==}

  encodeurl@2.0.3:
    resolution: {integrity: sha512-mIteYONiEfc4xWf2F1WXovh1c8npzS00vNeiUPdwFF+QlVJni+gNvpQltLMQhob8rew/bWWc/bGTuUr0EUGt0w==}
    engines: {node: '>= 0.8'}

  encoding-sniffer@0.2.1:
    resolution: {integrity: sha512-5gvq20T6vfpekVtqrYQsSCFZ1wEg5+wW0/QaZMWkFr6BqD3NfKs0rLCx4rrVlSWJeZb5NBJgVLswK/w2MWU+Gw==}

  end-of-stream@1.4.5:
    resolution: {integrity: sha512-ooEGc6HP26xXq/N+GCGOT0JKCLDGrq2bQUZrQ7gyrJiZANJ/8YDTxTpQBXGMn+WbIQXNVpyWymm7KYVICQnyOg==}

  enquirer@2.4.1:
    resolution: {integrity: sha512-rRqJg/6gd538VHvR3PSrdRBb/1Vy2YfzHqzvbhGIQpDRKIa4FgV/54b5Q1xYSxOOwKvjXweS26E0Q+nAMwp2pQ==}
    engines: {node: '>=8.6'}

  entities@4.5.0:
    resolution: {integrity: sha512-V0hjH4dGPh9Ao5p0MoRY6BVqtwCjhz6vI5LT8AJ55H+4g9/4vbHx1I54fS0XuclLhDHArPQCiMjDxjaL8fPxhw==}
    engines: {node: '>=0.12'}

  entities@6.0.1:
    resolution: {integrity: sha512-aN97NXWF6AWBTahfVOIrB/NShkzi5H7F9r1s9mD3cDj4Ko5f2qhhVoYMibXF7GlLveb/D2ioWay8lxI97Ven3g==}
    engines: {node: '>=0.12'}

  entities@7.0.1:
    resolution: {integrity: sha512-TWrgLOFUQTH994YUyl1yT4uyavY5nNB5muff+RtWaqNVCAK408b5ZnnbNAUEWLTCpum9w6arT70i1XdQ4UeOPA==}
    engines: {node: '>=0.12'}

  envinfo@7.21.0:
    resolution: {integrity: sha512-Lw7I8Zp5YKHFCXL7+Dz95g4CcbMEpgvqZNNq3AmlT5XAV6CgAAk6gyAMqn2zjw08K9BHfcNuKrMiCPLByGafow==}
    engines: {node: '>=4'}
    hasBin: true

  environment@1.1.0:
    resolution: {integrity: sha512-xUtoPkMggbz0MPyPiIWr1Kp4aeWJjDZ6SMvURhimjdZgsRuDplF5/s9hcgGhyXMhs+6vpnuoiZ2kFiu3FMnS8Q==}
    engines: {node: '>=18'}

  error-stack-parser-es@1.0.5:
    resolution: {integrity: sha512-5qucVt2XcuGMcEGgWI7i+yZpmpByQ8J1lHhcL7PwqCwu9FPP3VUXzT4ltHe5i2z9dePwEHcDVOAfSnHsOlCXRA==}

  errorhandler@1.5.2:
    resolution: {integrity: sha512-kNAL7hESndBCrWwS72QyV3IVOTrVmj9D062FV5BQswNL5zEdeRmz/WJFyh6Aj/plvvSOrzddkxW57HgkZcR9Fw==}
    engines: {node: '>= 0.8'}

  es-define-property@1.0.3:
    resolution: {integrity: sha512-VfNM3YqmGziQatDE/xR8SnPdaDE7oZdX4qG3oWt+MjfKNfHo7GnDTtYopW2j0xFfYKeIbwSVN6zwVqDpgAbvTw==}
    engines: {node: '>= 0.4'}

  es-errors@1.3.0:
    resolution: {integrity: sha512-Zf5H2Kxt2xjTvbJvP2ZWLEICxA6j+hAmMzIlypy4xcBg1vKVnx89Wy0GbS+kf5cwCVFFzdCFh2XSCFNULS6csw==}
    engines: {node: '>= 0.4'}

  es-get-iterator@1.1.3:
    resolution: {integrity: sha512-sPZmqHBe6JIiTfN5q2pEi//TwxmAFHwj/XEuYjTuse78i8KxaqMTTzxPoFKuzRpDpTJ+0NAbpfenkmH2rePtuw==}

  es-object-atoms@1.1.2:
    resolution: {integrity: sha512-HWcBoN6NileqtSydK2FqHbS/LoDd2pqrnQHLyJzBj4kOp/ky2MWMN694xOfkK8/SnUsW2DH7EfyVlydKCsm1Zw==}
    engines: {node: '>= 0.4'}

  es-set-tostringtag@2.1.1:
    resolution: {integrity: sha512-cPi5ujnvMDSQwBkmpbH/y/KKYyhXG5Qca5eJPfeTnKGiemdPaJdAkXBB1DeCoyKOZFXaf0gda6ITFSLySgjlCg==}
    engines: {node: '>= 0.4'}

  esbuild@0.28.2:
    resolution: {integrity: sha512-HKVLS8dvII+xoKW9kmqxbRKrnWEXfJJr/FZhhJmiqIB0e053QNYFqOBouTMO/k5sID4MvCiUCvv8b9M4h32wIA==}
    engines: {node: '>=18'}
    hasBin: true

  escalade@3.2.0:
    resolution: {integrity: sha512-WUj2qlxaQtO4g6Pq5c29GTcWGDyd8itL8zTlipgECz3JesAiiOKotd8JU6otB3PACgG6xkJUyVhboMS+bje/jA==}
    engines: {node: '>=6'}

  escape-html@1.0.3:
    resolution: {integrity: sha512-NiSupZ4OeuGwr68lGIeym/ksIZMJodUGOSCZ/FSnTxcrekbvqrgdUxlJOMpijaKZVjAJrWrGs/6Jy8OMuyj9ow==}

  escape-string-regexp@4.0.0:
    resolution: {integrity: sha512-TtpcNJ3XAzx3Gq8sWRzJaVajRs0uVxA2YAkdb1jm2YkPz4G6egUFAyA3n5vtEIZefPk5Wa4UXbKuS5fKkJWdgA==}
    engines: {node: '>=10'}

  escape-string-regexp@5.0.0:
    resolution: {integrity: sha512-/veY75JbMK4j1yjvuUxuVsiS/hr/4iHs9FTT6cgTexxdE0Ly/glccBAkloH/DofkjRbZU3bnoj38mOmhkZ0lHw==}
    engines: {node: '>=12'}

  esm-env@1.2.2:
    resolution: {integrity: sha512-Epxrv+Nr/CaL4ZcFGPJIYLWFom+YeV1DqMLHJoEd9SYRxNbaFruBwfEX/kkHUJf55j2+TUbmDcmuilbP1TmXHA==}

  esprima@4.0.1:
    resolution: {integrity: sha512-eGuFFw7Upda+g4p+QHvnW0RyTX/SVeJBDM/gCtMARO0cLuT2HcEKnTPvhjV6aGeqrCB/sbNop0Kszm0jsaWU4A==}
    engines: {node: '>=4'}
    hasBin: true

  esrap@2.5.2:
    resolution: {integrity: sha512-WLhYVPB8eBmuRjQ5NEn6DLs+/3FrC4KLwBTIEUkcVZTPZXtx4UnWTFsm0TmAhNk6XmS7f03pPYE+4bAlvXKkwg==}
    peerDependencies:
      '@typescript-eslint/types': ^8.2.0
    peerDependenciesMeta:
      '@typescript-eslint/types':
        optional: true

  estree-walker@2.0.2:
    resolution: {integrity: sha512-Rfkk/Mp/DL7JVje3u18FxFujQlTNR2q6QfMSMB7AvCBx91NGj/ba3kCfza0f6dVDbw7YlRf/nDrn7pQrCCyQ/w==}

  estree-walker@3.0.3:
    resolution: {integrity: sha512-7RUKfXgSMMkzt6ZuXmqapOurLGPPfgj6l9uRZ7lRGolvk0y2yocc35LdcxKC5PQZdn2DMqioAQ2NoWcrTKmm6g==}

  etag@1.8.1:
    resolution: {integrity: sha512-aIL5Fx7mawVa300al2BnEE4iNvo1qETxLrPI/o05L7z6go7fCw1J6EQmbK4FmJ2AS7kgVF/KEZWufBfdClMcPg==}
    engines: {node: '>= 0.6'}

  event-stream@4.0.1:
    resolution: {integrity: sha512-qACXdu/9VHPBzcyhdOWR5/IahhGMf0roTeZJfzz077GwylcDd90yOHLouhmv7GJ5XzPi6ekaQWd8AvPP2nOvpA==}

  event-target-shim@5.0.1:
    resolution: {integrity: sha512-i/2XbnSz/uxRCU6+NdVJgKWDTM427+MqYbkQzD321DuCQJUqOuJKIA0IM2+W2xtYHdKOmZ4dR6fExsd4SXL+WQ==}
    engines: {node: '>=6'}

  eventemitter2@6.4.9:
    resolution: {integrity: sha512-JEPTiaOt9f04oa6NOkc4aH+nVp5I3wEjpHbIPqfgCdD5v5bUzy7xQqwcVO2aDQgOWhI28da57HksMrzK9HlRxg==}

  events-universal@1.0.1:
    resolution: {integrity: sha512-LUd5euvbMLpwOF8m6ivPCbhQeSiYVNb8Vs0fQ8QjXo0JTkEHpz8pxdQf0gStltaPpw0Cca8b39KxvK9cfKRiAw==}

  events@3.3.0:
    resolution: {integrity: sha512-mQw+2fkQbALzQ7V0MY0IqdnXNOeTtP4r0lN9z7AAawCXgqea7bDii20AYrIBrFd/Hx0M2Ocz6S111CaFkUcb0Q==}
    engines: {node: '>=0.8.x'}

  eventsource-parser@3.1.2:
    resolution: {integrity: sha512-/5t4SYyW9BKNYLq0xUpyZlEILwcKHo60oz4fQWIUuLiWuP1rCOfEj+yKX2Yby2dgwFW+Uz3mGPN+VUKIXq+FYA==}
    engines: {node: '>=18.0.0'}

  eventsource@3.0.7:
    resolution: {integrity: sha512-CRT1WTyuQoD771GW56XEZFQ/ZoSfWid1alKGDYMmkt2yl8UXrVR4pspqWNEcqKvVIzg6PAltWjxcSSPrboA4iA==}
    engines: {node: '>=18.0.0'}

  express-rate-limit@5.5.1:
    resolution: {integrity: sha512-MTjE2eIbHv5DyfuFz4zLYWxpqVhEhkTiwFGuB74Q9CSou2WHO52nlE5y3Zlg6SIsiYUIPj6ifFxnkPz6O3sIUg==}

  express-rate-limit@8.7.6:
    resolution: {integrity: sha512-dJhOEVq65pkGdDvM1sw/w8FbZTC+zvbfK53sW/7wXLnIaNw6p9lD9R5jz87T1XAyOKrxU8ICDlibW9VvlZ9p4Q==}
    engines: {node: '>= 16'}
    peerDependencies:
      express: '>= 4.11'

  express-session@1.19.0:
    resolution: {integrity: sha512-0csaMkGq+vaiZTmSMMGkfdCOabYv192VbytFypcvI0MANrp+4i/7yEkJ0sbAEhycQjntaKGzYfjfXQyVb7BHMA==}
    engines: {node: '>= 0.8.0'}

  express-urlrewrite@1.4.0:
    resolution: {integrity: sha512-PI5h8JuzoweS26vFizwQl6UTF25CAHSggNv0J25Dn/IKZscJHWZzPrI5z2Y2jgOzIaw2qh8l6+/jUcig23Z2SA==}

  express@4.22.3:
    resolution: {integrity: sha512-Bdcs4+3qlpVlx2NRn6fgX2Ue2/gGRaPeawebgclM0ERSCqDpA+owF1fdPwjJUTAJWMTuAaxjDf+hzb0/4eKvvw==}
    engines: {node: '>= 0.10.0'}

  express@5.3.0:
    resolution: {integrity: sha512-qCqy1xSoaugxOD4IVHb1ZWdkvCF2W3aE2okKouWj8VwJ+ztskSiXoBnCSJqfKT+cVPJhuJqe9YLbY425+Zh00g==}
    engines: {node: '>= 18'}

  exsolve@1.3.1:
    resolution: {integrity: sha512-txD0+e6e5uj8ZIKtTgH4wl1ZuNgENMTx/LYtdUDZHUj0juUDGBJHG4NGL3hwoNNj362VGP6gI5KjkVniSqkm5g==}

  extend-shallow@2.0.1:
    resolution: {integrity: sha512-zCnTtlxNoAiDc3gqY2aYAWFx7XWWiasuF2K8Me5WbN8otHKTUKBwjPtNpRs/rbUZm7KxWAaNj7P1a/p52GbVug==}
    engines: {node: '>=0.10.0'}

  extend2@1.0.1:
    resolution: {integrity: sha512-ISoKeVhtewd5YHzMo+r9KC3Zx0fdpNBqoRzot+6BeEQ3bWQYQQOt0jkkY5gLveI2e7j+vdCJKeszHJIbg2Uceg==}

  extend2@4.0.0:
    resolution: {integrity: sha512-d/h9M79qdaVeAzjJ5Rn2dCt0bENlD34tCRyWhynrngEh+LB+QLPpxB2tAqx/YkLr14dVF0J8xKGGPymvWiuXSg==}
    engines: {node: '>=18.7.0'}

  extend@3.0.2:
    resolution: {integrity: sha512-fjquC59cD7CyW6urNXK0FBufkZcoiGG80wTuPujX590cB5Ttln20E2UB4S/WARVqhXffZl2LNgS+gQdPIIim/g==}

  extrareqp2@1.0.0:
    resolution: {integrity: sha512-Gum0g1QYb6wpPJCVypWP3bbIuaibcFiJcpuPM10YSXp/tzqi84x9PJageob+eN4xVRIOto4wjSGNLyMD54D2xA==}

  extsprintf@1.3.0:
    resolution: {integrity: sha512-11Ndz7Nv+mvAC1j0ktTa7fAb0vLyGGX+rMHNBYQviQDGU0Hw7lhctJANqbPhu9nV9/izT/IntTgZ7Im/9LJs9g==}

  fast-deep-equal@3.1.5:
    resolution: {integrity: sha512-FtbypQDYF6ec2oKHa0VSv9i/6OLyorn5YhL0q72e4VVu8Inec6UaCbRBhvEVluXXr6JO3Y/612ajh9VnS1N2wQ==}

  fast-fifo@1.3.2:
    resolution: {integrity: sha512-/d9sfos4yxzpwkDkuN7k2SqFKtYNmCTzgfEpz82x34IM9/zc8KGxQoXg1liNC/izpRM/MBdt44Nmx41ZWqk+FQ==}

  fast-glob@3.3.3:
    resolution: {integrity: sha512-7MptL8U0cqcFdzIzwOTHoilX9x5BrNqye7Z/LuC7kCMRio1EMSyqRK3BEAUD7sXRq4iT4AzTVuZdhgQ2TCvYLg==}
    engines: {node: '>=8.6.0'}

  fast-json-patch@3.1.1:
    resolution: {integrity: sha512-vf6IHUX2SBcA+5/+4883dsIjpBTqmfBjmYiWK1savxQmFk4JfBMLa7ynTYOs1Rolp/T1betJxHiGD3g1Mn8lUQ==}

  fast-unique-numbers@9.0.27:
    resolution: {integrity: sha512-nDA9ADeINN8SA2u2wCtU+siWFTTDqQR37XvgPIDDmboWQeExz7X0mImxuaN+kJddliIqy2FpVRmnvRZ+j8i1/A==}
    engines: {node: '>=18.2.0'}

  fast-uri@3.1.9:
    resolution: {integrity: sha512-hS/0Wt3Ya043oKXs0sIxrMpKQITXhMLIrVAKKXi4gozGC9v7YRWVnXIZzjNPTO02M9BdxLCWqK1yRXgNziVyJQ==}

  fastq@1.20.5:
    resolution: {integrity: sha512-+dv5giXJKX0KDuv811PTv40wzmuwvan6gane0VJdtiThfHRFUzPIKp+Q9e1kT/oanUDCgj7ppIp8X2E2JWt8KQ==}

  fdir@6.5.0:
    resolution: {integrity: sha512-tIbYtZbucOs0BRGqPJkshJUYdL+SDH7dVM8gjy+ERp3WAUjLEFJE+02kanyHtwjWOnwrKYBiwAmM0p4kLJAnXg==}
    engines: {node: '>=12.0.0'}
    peerDependencies:
      picomatch: ^3 || ^4
    peerDependenciesMeta:
      picomatch:
        optional: true

  file-uri-to-path@1.0.0:
    resolution: {integrity: sha512-0Zt+s3L7Vf1biwWZ29aARiVYLx7iMGnEUl9x33fbB/j3jR81u/O2LbqK+Bm1CDSNDKVtJ/YjwY7TUd5SkeLQLw==}

  fill-range@7.1.1:
    resolution: {integrity: sha512-YsGpe3WHLK8ZYi4tWDg2Jy3ebRz2rXowDxnld4bkQB00cc/1Zw9AWnC0i9ztDJitivtQvaI9KaLyKrc+hBW0yg==}
    engines: {node: '>=8'}

  finalhandler@1.3.2:
    resolution: {integrity: sha512-aA4RyPcd3badbdABGDuTXCMTtOneUCAYH/gxoYRTZlIJdF0YPWuGqiAsIrhNnnqdXGswYk6dGujem4w80UJFhg==}
    engines: {node: '>= 0.8'}

  finalhandler@2.1.1:
    resolution: {integrity: sha512-S8KoZgRZN+a5rNwqTxlZZePjT/4cnm0ROV70LedRHZ0p8u9fRID0hJUZQpkKLzro8LfmC8sx23bY6tVNxv8pQA==}
    engines: {node: '>= 18.0.0'}

  follow-redirects@1.16.3:
    resolution: {integrity: sha512-toOSoqN6d51Wjf1aOFJYcoVv1aND9rj/CwjLU0Vz40oDuSpWDayCeKe4JpL5NL0WdFvoOOCI3BRo69HahjbR1A==}
    engines: {node: '>=4.0'}
    peerDependencies:
      debug: '*'
    peerDependenciesMeta:
      debug:
        optional: true

  for-each@0.3.5:
    resolution: {integrity: sha512-dKx12eRCVIzqCxFGplyFKJMPvLEWgmNtUrpTiJIR5u97zEhRG8ySrtboPHZXx7daLxQVrl643cTzbab2tkQjxg==}
    engines: {node: '>= 0.4'}

  foreground-child@3.3.1:
    resolution: {integrity: sha512-gIXjKqtFuWEgzFRJA9WCQeSJLZDjgJUOMCMzxtvFq/37KojM1BFGufqsCy0r4qSQmYLsZYMeyRqzIWOMup03sw==}
    engines: {node: '>=14'}

  forever-agent@0.6.1:
    resolution: {integrity: sha512-j0KLYPhm6zeac4lz3oJ3o65qvgQCcPubiyotZrXqEaG4hNagNYO8qdlUrX5vwqv9ohqeT/Z3j6+yW067yWWdUw==}

  form-data-encoder@4.1.1:
    resolution: {integrity: sha512-GeWpdr7K8/3aAo+gMf9T5k7jNcvJC2eCYkSFKduDKNDDkYKtS5ArxoPg/NvBnH/qPnnrJ08C+NA8a15NkkTCUw==}
    engines: {node: '>= 18'}

  form-data@4.0.6:
    resolution: {integrity: sha512-vKatAh4SlVfgbv+YtmhiRjhEMJsYpsG1Y2rMQtR+SVSbytsSD1YGzDIcrAJmdFec88u/+VoGmxnl+80gL1tRCQ==}
    engines: {node: '>= 6'}

  form-data@4.0.7:
    resolution: {integrity: sha512-ih1mhUKO67ZUiadFzRnVmvt++G5h/Cvz2+NBUrxB9ll8z89J3sTnvxRWFXPNttCUE0+XYUnWm8zrBx2xJ89J5g==}
    engines: {node: '>= 6'}

  formstream@1.5.3:
    resolution: {integrity: sha512-dho1DOEYWII8HXtnUg3EKm9vcMxaOgF469psDkq9SIcb0KHtl16fQX5toylxnomL1K5pCJDaVrx/LIXtapEluQ==}

  forwarded@0.2.0:
    resolution: {integrity: sha512-buRG0fpBtRHSTCOASe6hD258tEubFoRLb4ZNA6NxMVHNw2gOcwHo9wyablzMzOA5z9xA9L1KNjk/Nt6MT9aYow==}
    engines: {node: '>= 0.6'}

  fresh@0.5.2:
    resolution: {integrity: sha512-zJ2mQYM18rEFOudeV4GShTGIQ7RbzA7ozbU9I/XBpm7kqgMywgmylMwXHxZJmkVoYkna9d2pVXVXPdYTP9ej8Q==}
    engines: {node: '>= 0.6'}

  fresh@2.0.0:
    resolution: {integrity: sha512-Rx/WycZ60HOaqLKAi6cHRKKI7zxWbJ31MhntmtwMoaTeF7XFH9hhBp8vITaMidfljRQ6eYWCKkaTK+ykVJHP2A==}
    engines: {node: '>= 0.8'}

  from@0.1.7:
    resolution: {integrity: sha512-twe20eF1OxVxp/ML/kq2p1uc6KvFK/+vs8WjEbeKmV2He22MKm7YF2ANIt+EOqhJ5L3K/SuuPhk0hWQDjOM23g==}

  fs-extra@11.4.1:
    resolution: {integrity: sha512-KYAb4c9BJQI6QqGKthV68OHe0badztdXJWKo0WtBA9IuCFPTKvE5ZdUBglP833aMjhaSPNO4A5j/EkzZtGlKjA==}
    engines: {node: '>=14.14'}

  fs-readdir-recursive@1.1.0:
    resolution: {integrity: sha512-GNanXlVr2pf02+sPN40XN8HG+ePaNcvM0q5mZBd668Obwb0yD5GiUbZOFgwn8kGMY6I3mdyDJzieUy3PTYyTRA==}

  fsevents@2.3.3:
    resolution: {integrity: sha512-5xoDfX+fL7faATnagmWPpbFtwh/R77WmMMqqHGS65C3vvB0YHrgF+B1YmZ3441tMj5n63k0212XNoJwzlhffQw==}
    engines: {node: ^8.16.0 || ^10.6.0 || >=11.0.0}
    os: [darwin]

  function-bind@1.1.2:
    resolution: {integrity: sha512-7XHNxH7qX9xG5mIwxkhumTox/MIRNcOgDrxWsMt2pAr23WHp6MrRlN7FBSFpCpr+oVO0F744iUgR82nJMfG2SA==}

  functions-have-names@1.2.3:
    resolution: {integrity: sha512-xckBUXyTIqT97tq2x2AMb+g163b5JFysYk0x4qxNFwbfQkmNZoiRHb6sPzI9/QV33WeuvVYBUIiD4NzNIyqaRQ==}

  fuse.js@7.3.0:
    resolution: {integrity: sha512-plz8RVjfcDedTGfVngWH1jmJvBvAwi1v2jecfDerbEnMcmOYUEEwKFTHbNoCiYyzaK2Ws8lABkTCcRSqCY1q4w==}
    engines: {node: '>=10'}

  gals@1.0.2:
    resolution: {integrity: sha512-h5c1Q6Q2cnRkO2v8ZxbuFCNRpM96CjGxGuoNcThoNF3dAEEYagF166EqJmaa9r2/I+ryij8TO3yMmqrMvQ1YXw==}
    engines: {node: '>= 16.0.0'}

  generate-function@2.3.1:
    resolution: {integrity: sha512-eeB5GfMNeevm/GRYq20ShmsaGcmI81kIX2K9XQx5miC8KdHaC6Jm0qQ8ZNeGOi7wYB8OsdxKs+Y2oVuTFuVwKQ==}

  generator-function@2.0.1:
    resolution: {integrity: sha512-SFdFmIJi+ybC0vjlHN0ZGVGHc3lgE0DxPAT0djjVg+kjOnSqclqmj0KQ7ykTOLP6YxoqOvuAODGdcHJn+43q3g==}
    engines: {node: '>= 0.4'}

  get-caller-file@2.0.5:
    resolution: {integrity: sha512-DyFP3BM/3YHTQOCUL/w0OZHR0lpKeGrxotcHWcqNEdnltqFwXVfhEBQ94eIo34AfQpo0rGki4cyIiftY06h2Fg==}
    engines: {node: 6.* || 8.* || >= 10.*}

  get-east-asian-width@1.7.0:
    resolution: {integrity: sha512-XjH1AECxf0giL2V1aU8vKyRR2ppRUb5c0EvT7zuJTokQ74bNo52zOtghqdWIqrhUD79fo3x0WfKZdOqxF6LG1Q==}
    engines: {node: '>=18'}

  get-intrinsic@1.3.3:
    resolution: {integrity: sha512-CJpD684VmYXRGvgTQJJlyjbt8MmyDuyiSbSHq/crEtxLQnClsXL16yqZsnsnLAwIWa6TW2+pbG8hqaKTL0Tp2A==}
    engines: {node: '>= 0.4'}

  get-port-please@3.2.0:
    resolution: {integrity: sha512-I9QVvBw5U/hw3RmWpYKRumUeaDgxTPd401x364rLmWBJcOQ753eov1eTgzDqRG9bqFIfDc7gfzcQEWrUri3o1A==}

  get-proto@1.0.1:
    resolution: {integrity: sha512-sTSfBjoXBp89JvIKIefqw7U2CCebsc74kiY6awiGogKtoSGbgjYE/G/+l9sF3MWFPNc9IcoOC4ODfKHfxFmp0g==}
    engines: {node: '>= 0.4'}

  get-ready@3.4.0:
    resolution: {integrity: sha512-D7N1WED4f5rQUveyl19GxfJupMeR+y106EVK6na/zI+w34FcTAShvetX0X2k61x+lJXCEiOnGHk0xro6YRyrjQ==}
    engines: {node: '>= 16.13.0'}

  get-stream@9.0.1:
    resolution: {integrity: sha512-kVCxPF3vQM/N0B1PmoqVUqgHP+EeVjmZSQn+1oCRPxd2P21P2F19lIgbR3HBosbB1PUhOAoctJnfEn2GbN2eZA==}
    engines: {node: '>=18'}

  getpass@0.1.7:
    resolution: {integrity: sha512-0fzj9JxOLfJ+XGLhR8ze3unN0KZCgZwiSSDz168VERjK8Wl8kVSdcu2kspd4s4wtAa1y/qrVRiAA0WclVsu0ng==}

  giget@3.3.2:
    resolution: {integrity: sha512-QvDrtEcSjwEUx0vzeY8TINwz3PVwAKs0xHYtHGSZfQ3V3ZMtUFFzW+ecUB4zB6a2ffHbXclNDafr/p/Z/kMUag==}
    hasBin: true

  glob-parent@5.1.2:
    resolution: {integrity: sha512-AOIgSQCepiJYwP3ARnGx+5VnTu2HBYdzbGP45eLw1vr3zB3vZLeyed1sC9hnbcOc9/SrMyM5RPQrkGz4aS9Zow==}
    engines: {node: '>= 6'}

  glob@10.5.0:
    resolution: {integrity: sha512-DfXN8DfhJ7NH3Oe7cFmu3NCu1wKbkReJ8TorzSAFbSKrlNaQSKfIzqYqVY8zlbs2NLBbWpRiU52GX2PbaBVNkg==}
    hasBin: true

  glob@15.0.26:
    resolution: {integrity: sha512-AJFiIh1D5RJzEEwPPvOUMZJNksNOJ+wMDMSLo9hxmTCuwyJLICEUvzCxUnXUkxjsj0ppoBhgirbkQiUIWDWIlQ==}
    engines: {node: 20 || >=22}

  globby@11.1.0:
    resolution: {integrity: sha512-jhIXaOzy1sb8IyocaruWSn1TjmnBVs8Ayhcy83rmxNJ8q2uWKCAj3CnJY+KpGSXCueAPc0i05kVvVKtP1t9S3g==}
    engines: {node: '>=10'}

  globby@16.2.4:
    resolution: {integrity: sha512-c8B/VNLmxRcmqqenRA9t+9IyOjf9+V6lTxPaUJLqOCONdQkWZ0ETYgX0qbtJqPsgCNusT9MZ5Jeidw8Eb9tn2g==}
    engines: {node: '>=20'}

  gopd@1.2.0:
    resolution: {integrity: sha512-ZUKRh6/kUFoAiTAtTYPZJ3hw9wNxx+BIBOijnlG9PnrJsCcSjs1wyyD6vJpaYtgnzDrKYRSqf3OO6Rfa93xsRg==}
    engines: {node: '>= 0.4'}

  got@14.6.6:
    resolution: {integrity: sha512-QLV1qeYSo5l13mQzWgP/y0LbMr5Plr5fJilgAIwgnwseproEbtNym8xpLsDzeZ6MWXgNE6kdWGBjdh3zT/Qerg==}
    engines: {node: '>=20'}

  got@15.1.0:
    resolution: {integrity: sha512-DG+DAAkRtno+oDr/GBsliAkhN9+zczOPM5qXk3efDZY3qvyRnZU+NwQlb/IOY6cSnxxTR9z3aHCcShJyjb0hJA==}
    engines: {node: '>=22'}

  graceful-fs@4.2.12:
    resolution: {integrity: sha512-iuyGF2E4oafQfPsRrG2wtY2ILupMhvtdrhzrxB+0VcjsPpSPttpfYdjnGFGsTi5MaJFjI1jOKHPQ6UTbTj9TAw==}

  graceful-process@2.2.0:
    resolution: {integrity: sha512-cDGvGtHfJ1SQSX8eLMgUGe86u96LxEm6jujcEjYUjWho+INwEOGOvfQPdum9jm4JxfU4lrWIpzLt8xEPgZrdcg==}
    engines: {node: '>= 18.19.0'}

  graceful@2.0.0:
    resolution: {integrity: sha512-q1SvWB1loG0xeZ2ZQBQC2m64RKmXmGjeNosFYKJrkDsQQI9rAgmXKSuaEqqTa90rJRShDnEG/MJDgqnFXI7Phw==}
    engines: {node: '>= 18.19.0'}

  gunzip-maybe@1.4.2:
    resolution: {integrity: sha512-4haO1M4mLO91PW57BMsDFf75UmwoRX0GkdD+Faw+Lr+r/OZrOCS0pIBwOL1xCKQqnQzbNFGgK2V2CpBUPeFNTw==}
    hasBin: true

  gzip-size@7.0.0:
    resolution: {integrity: sha512-O1Ld7Dr+nqPnmGpdhzLmMTQ4vAsD+rHwMm1NLUmoUFFymBOMKxCCrtDxqdBRYXdeEPEi3SyoR4TizJLQrnKBNA==}
    engines: {node: ^12.20.0 || ^14.13.1 || >=16.0.0}

  h3@1.15.11:
    resolution: {integrity: sha512-L3THSe2MPeBwgIZVSH5zLdBBU90TOxarvhK9d04IDY2AmVS8j2Jz2LIWtwsGOU3lu2I5jCN7FNvVfY2+XyF+mg==}

  handlebars@4.7.9:
    resolution: {integrity: sha512-4E71E0rpOaQuJR2A3xDZ+GM1HyWYv1clR58tC8emQNeQe3RH7MAzSbat+V0wG78LQBo6m6bzSG/L4pBuCsgnUQ==}
    engines: {node: '>=0.4.7'}
    hasBin: true

  has-bigints@1.1.0:
    resolution: {integrity: sha512-R3pbpkcIqv2Pm3dUwgjclDRVmWpTJW2DcMzcIhEXEx1oh/CEMObMm3KLmRJOdvhM7o4uQBnwr8pzRK2sJWIqfg==}
    engines: {node: '>= 0.4'}

  has-flag@4.0.0:
    resolution: {integrity: sha512-EykJT/Q1KjTWctppgIAgfSO0tKVuZUjhgMr17kqTumMl6Afv3EISleU7qZUzoXDFTAHTDC4NOoG/ZxU3EvlMPQ==}
    engines: {node: '>=8'}

  has-flag@5.0.1:
    resolution: {integrity: sha512-CsNUt5x9LUdx6hnk/E2SZLsDyvfqANZSUq4+D3D8RzDJ2M+HDTIkF60ibS1vHaK55vzgiZw1bEPFG9yH7l33wA==}
    engines: {node: '>=12'}

  has-property-descriptors@1.0.3:
    resolution: {integrity: sha512-Xmbz3Ja9fwtWlDZGjluB+eXdRqFk9lcpOVSu1DP0ClHYuY692UIP4tMzsnzLUQhGQ8sxCQMwV12Wa/7VHXLyHg==}
    engines: {node: '>= 0.4'}

  has-symbols@1.1.0:
    resolution: {integrity: sha512-1cDNdwJ2Jaohmb3sg4OmKaMBwuC48sYni5HUw2DvsC8LjGTLK9h+eb1X6RyuOHe4hT0ULCW68iomhjUoKUqlPQ==}
    engines: {node: '>= 0.4'}

  has-tostringtag@1.0.2:
    resolution: {integrity: sha512-NqADB8VjPFLM2V0VvHUewwwsw0ZWBaIdgo+ieHtK3hasLz4qeCRjYcqfB6AQrBggRKppKF8L52/VqdVsO47Dlw==}
    engines: {node: '>= 0.4'}

  hash-sum@2.0.0:
    resolution: {integrity: sha512-WdZTbAByD+pHfl/g9QSsBIIwy8IT+EsPiKDs0KNX+zSHhdDLFKdZu0BQHljvO+0QI/BasbMSUa8wYNCZTvhslg==}

  hasown@2.0.4:
    resolution: {integrity: sha512-T2UbfbBEF32wiepXIsMlTW9+dDYC6wMh/t/vYA4tuOMKqWz/n3vr1NFSxQiyP+zk2mXsoMA/i/7qV6LKut1t1A==}
    engines: {node: '>= 0.4'}

  help-me@5.0.0:
    resolution: {integrity: sha512-7xgomUX6ADmcYzFik0HzAxh/73YlKR9bmFzf51CZwR+b6YtzU2m0u49hQCqV6SvlqIqsaxovfwdvbnsw3b/zpg==}

  hono@4.13.28:
    resolution: {integrity: sha512-LasKPaq2ZPkVTAOZj374th7lD1UXJx3Pl6dBmGzMi1KAoLd9JIiRABP8mlA3oKKF5JQmVD3EtBMUjVY6CtCwtw==}
    engines: {node: '>=16.9.0'}

  hookable@5.5.3:
    resolution: {integrity: sha512-Yc+BQe8SvoXH1643Qez1zqLRmbA5rCL+sSmk6TVos0LWVfNIB7PGncdlId77WzLGSIB5KaWgTaNTs2lNVEI6VQ==}

  hpagent@1.2.0:
    resolution: {integrity: sha512-A91dYTeIB6NoXG+PxTQpCCDDnfHsW9kc06Lvpu1TEe9gnd6ZFeiBoRO9JvzEv6xK7EX97/dUE8g/vBMTqTS3CA==}
    engines: {node: '>=14'}

  htmlparser2@10.1.0:
    resolution: {integrity: sha512-VTZkM9GWRAtEpveh7MSF6SjjrpNVNNVJfFup7xTY3UpFtm67foy9HDVXneLtFVt4pMz5kZtgNcvCniNFb1hlEQ==}

  http-cache-semantics@4.3.0:
    resolution: {integrity: sha512-M5t5LlJpS1UHMjvwRQVdFHvPISGeLAxNcrWuJkeGh0KxsqCHZ1O3NXZU/8x7cD0BDcGW8kapxMKTvwlqrNkHkA==}

  http-errors@2.0.0:
    resolution: {integrity: sha512-FtwrG/euBzaEjYeRqOgly7G0qviiXoJWnvEH2Z1plBdXgbyjv34pHTSb9zoeHMyDy33+DWy5Wt9Wo+TURtOYSQ==}
    engines: {node: '>= 0.8'}

  http-errors@2.0.1:
    resolution: {integrity: sha512-4FbRdAX+bSdmo4AUFuS0WNiPz8NgFt+r8ThgNWmlrjQjt1Q7ZR9+zTlce2859x4KSXrwIsaeTqDoKQmtP8pLmQ==}
    engines: {node: '>= 0.8'}

  http-shutdown@1.2.2:
    resolution: {integrity: sha512-S9wWkJ/VSY9/k4qcjG318bqJNruzE4HySUhFYknwmu6LBP97KLLfwNf+n4V1BHurvFNkSKLFnK/RsuUnRTf9Vw==}
    engines: {iojs: '>= 1.0.0', node: '>= 0.12.0'}

  http-signature@1.4.0:
    resolution: {integrity: sha512-G5akfn7eKbpDN+8nPS/cb57YeA1jLTVxjpCj7tmm3QKPdyDy7T+qSC40e9ptydSWvkwjSXw1VbkpyEm39ukeAg==}
    engines: {node: '>=0.10'}

  http-status-codes@2.3.0:
    resolution: {integrity: sha512-RJ8XvFvpPM/Dmc5SV+dC4y5PCeOhT3x1Hq0NU3rjGeg5a/CqlhZ7uudknPwZFz4aeAXDcbAyaeP7GAo9lvngtA==}

  http2-wrapper@2.2.4:
    resolution: {integrity: sha512-y5jx4isTOKEC5Hu1lswc+IxytGlqDmwF1qJtk9qIS8l1KVxuHO5g522UfmErt1H2pMcH/xq+KiFQUB8aVWIABA==}
    engines: {node: '>=10.19.0'}

  https-proxy-agent@5.0.1:
    resolution: {integrity: sha512-dFcAjpTQFgoLMzC2VwU+C/CbS7uRL0lWmxDITmqm7C+7F0Odmj6s9l6alZc6AELXhrnggM2CeWSXHGOdX2YtwA==}
    engines: {node: '>= 6'}

  https-proxy-agent@5.0.2:
    resolution: {integrity: sha512-yAXyNsx9X87q1Namyg9a9LYZNUMd6M9wFD5irvg3Too5ISu8s9Is0RUcp862tYBiHme4Pga6hcpkI9AFUxIGyg==}
    engines: {node: '>= 6'}

  https-proxy-agent@7.0.7:
    resolution: {integrity: sha512-4dSsCwudKOIIbrSiIobseg/r+lweE7/fM6i7pfyi3XfWfESIDDy2J2hPD8WkrYpQdMSUVXoneLItp6yU0+9pLQ==}
    engines: {node: '>= 14'}

  httpxy@0.5.6:
    resolution: {integrity: sha512-iqc3nOxvNb5FxbhJozt8wNmHgjlmk4zzba512jMEXVwHCEBCbGAj49eGfy5PI8ts3/LFSFq8siiSNqwfY1AlfQ==}

  humanize-ms@2.0.0:
    resolution: {integrity: sha512-TFN/YZLNqeL9OLdGHBb4Via7hAh766lHMckhEI0XuKUv4zF4qqxULc55x7x3TfgKPJ+ny1+0UeVtPE0HM2gawA==}
    engines: {node: '>= 14.0.0'}

  i18next@27.1.3:
    resolution: {integrity: sha512-Qih5Erw8m9qJPmuNUjoSiBctutYkfgg+mhzLaQ7xbn2Y9e2tsB8dNhYyMB00fUfBRt6v0UTFjPPCSROJPn93JQ==}
    engines: {node: '>=22'}
    peerDependencies:
      typescript: ^5 || ^6 || ^7
    peerDependenciesMeta:
      typescript:
        optional: true

  iconv-lite@0.4.25:
    resolution: {integrity: sha512-bI+u9Za6N0gnK0qZj9thpIsrz2lI9Ts6118KzCH38OJcJxxdodByB1J/WaVVN6+4uENWCPBFGeXAUu3fKXWnhA==}
    engines: {node: '>=0.10.0'}

  iconv-lite@0.6.3:
    resolution: {integrity: sha512-4fCk79wshMdzMp2rH06qWrJE4iolqLhCUH+OiuIgU++RB0+94NlDL81atO7GX55uUKueo0txHNtvEyI6D7WdMw==}
    engines: {node: '>=0.10.0'}

  iconv-lite@0.7.3:
    resolution: {integrity: sha512-IKXpvIzjnC9XTAUbVBcMfGS0EPaIXtW6v+zr+RRp+hqULEpo0owZax6wyRwPOJbWbzjYspQwusTsfVr0ifh4uQ==}
    engines: {node: '>=0.10.0'}

  iconv-lite@0.7.4:
    resolution: {integrity: sha512-JIWRI772uq3lLY2dGXobofJrNapseScFiTWtnDpC4PP+QnoFjP6AFx0xgTofV5NWnK8U3ZxapTj7HV6jOumurA==}
    engines: {node: '>=0.10.0'}

  ieee754@1.2.1:
    resolution: {integrity: sha512-dcyqhDvX1C46lXZcVqCpK+FtMRQVdIMN6/Df5js2zouUsqG7I6sFxitIC+7KYK29KdXOLHdu9zL4sFnoVQnqaA==}

  ignore@5.3.2:
    resolution: {integrity: sha512-hsBTNUqQTDwkWtcdYI2i06Y/nUBEsNEDJKjWdigLvegy8kDuJAS8uRlpkkcQpyEXL0Z/pjDy5HBmMjRCJ2gq+g==}
    engines: {node: '>= 4'}

  ignore@7.0.21:
    resolution: {integrity: sha512-UJEelZyeA5D96Y8howxJxUW31LgBJ8my7vmgNBo8VFZRvvkcxi5ziSksv8UL+XhPW0VW79USS+WE+Vb03520rA==}
    engines: {node: '>= 4'}

  inflation@2.1.0:
    resolution: {integrity: sha512-t54PPJHG1Pp7VQvxyVCJ9mBbjG3Hqryges9bXoOO6GExCPa+//i/d5GSuFtpx3ALLd7lgIAur6zrIlBQyJuMlQ==}
    engines: {node: '>= 0.8.0'}

  inflection@3.0.2:
    resolution: {integrity: sha512-+Bg3+kg+J6JUWn8J6bzFmOWkTQ6L/NHfDRSYU+EVvuKHDxUDHAXgqixHfVlzuBQaPOTac8hn43aPhMNk6rMe3g==}
    engines: {node: '>=18.0.0'}

  inherits@2.0.4:
    resolution: {integrity: sha512-k/vGaX4/Yla3WzyMCvTQOXYeIHvqOKtnqBduzTHpzpQZzAskKMhZ2K+EnBiSM9zGSoIFeMpXKxa4dYeZIQqewQ==}

  ini@1.3.8:
    resolution: {integrity: sha512-JV/yugV2uzW5iMRSiZAyDtQd+nxtUnjeLt0acNdw98kKLrvuRVyB80tsREOE7yvGVgalhZ6RNXCmEHkUKBKxew==}

  ini@6.0.0:
    resolution: {integrity: sha512-IBTdIkzZNOpqm7q3dRqJvMaldXjDHWkEDfrwGEQTs5eaQMWV+djAhR+wahyNNMAa+qpbDUhBMVt4ZKNwpPm7xQ==}
    engines: {node: ^20.17.0 || >=22.9.0}

  internal-slot@1.1.0:
    resolution: {integrity: sha512-4gd7VpWNQNB4UKKCFFVcp1AVv+FMOgs9NKzjHKusc8jTMhd5eL1NqQqOpE0KzMds804/yHlglp3uxgluOqAPLw==}
    engines: {node: '>= 0.4'}

  ip-address@10.7.9:
    resolution: {integrity: sha512-3t6pci5N4yhyJNIeJy+TKczOtn0acv2oajC08Qk709MF63Lqnj7lMiBoR01Hf3upyAxG8RjRz7A8XoP6Lhq94w==}
    engines: {node: '>= 12'}

  ipaddr.js@1.9.1:
    resolution: {integrity: sha512-0KI/607xoxSToH7GjN1FfSbLoU0+btTicjsQSWQlh/hZykN8KpmMf7uYwPW3R+akZ6R/w18ZlXSHBYXiYUPO3g==}
    engines: {node: '>= 0.10'}

  iron-webcrypto@1.2.4:
    resolution: {integrity: sha512-8lJqWR3UxnP52SVxGKVeHJsjt7SrOL8qXWcIAIj0zv3Z2YownVBwbUs2KfxhDiklngcxf40YH2tsfSBJ74utSA==}

  is-arguments@1.2.0:
    resolution: {integrity: sha512-7bVbi0huj/wrIAOzb8U1aszg9kdi3KN/CyU19CTI7tAoZYEZoL9yCDXpbXN+uPsuWnP02cyug1gleqq+TU+YCA==}
    engines: {node: '>= 0.4'}

  is-array-buffer@3.0.5:
    resolution: {integrity: sha512-DDfANUiiG2wC1qawP66qlTugJeL5HyzMpfr8lLK+jMQirGzNod0B12cFB/9q838Ru27sBwfw78/rdoU7RERz6A==}
    engines: {node: '>= 0.4'}

  is-bigint@1.1.0:
    resolution: {integrity: sha512-n4ZT37wG78iz03xPRKJrHTdZbe3IicyucEtdRsV5yglwc3GyUfbAfpSeD0FJ41NbUNSt5wbhqfp1fS+BgnvDFQ==}
    engines: {node: '>= 0.4'}

  is-binary-path@2.1.0:
    resolution: {integrity: sha512-ZMERYes6pDydyuGidse7OsHxtbI7WVeUEozgR/g7rd0xUimYNlvZRE/K2MgZTjWy725IfelLeVcEM97mmtRGXw==}
    engines: {node: '>=8'}

  is-boolean-object@1.2.2:
    resolution: {integrity: sha512-wa56o2/ElJMYqjCjGkXri7it5FbebW5usLw/nPmCMs5DeZ7eziSYZhSmPRn0txqeW4LnAmQQU7FgqLpsEFKM4A==}
    engines: {node: '>= 0.4'}

  is-callable@1.2.8:
    resolution: {integrity: sha512-kb1PTwbzIw2/AUi93GBuMKAnrZUMTO+2t1JKANQLziHPCGSebtTO9+AJg1NbFsKA8q6fAJOaEL7rGHSAzyO1dA==}
    engines: {node: '>= 0.4'}

  is-class-hotfix@0.0.6:
    resolution: {integrity: sha512-0n+pzCC6ICtVr/WXnN2f03TK/3BfXY7me4cjCAqT8TYXEl0+JBRoqBo94JJHXcyDSLUeWbNX8Fvy5g5RJdAstQ==}

  is-core-module@2.19.0:
    resolution: {integrity: sha512-9RFA8t3DI4yJRmG7MC+rbUmT7pRwW+YdIUdHqSmXgsjNdFNRqqWmlZm8iVxqL6SvuGXFK+MUhGZVPa68KUbZHw==}
    engines: {node: '>= 0.4'}

  is-date-object@1.1.0:
    resolution: {integrity: sha512-PwwhEakHVKTdRNVOw+/Gyh0+MzlCl4R6qKvkhuvLtPMggI1WAHt9sOwZxQLSGpUaDnrdyDsomoRgNnCfKNSXXg==}
    engines: {node: '>= 0.4'}

  is-deflate@1.0.0:
    resolution: {integrity: sha512-YDoFpuZWu1VRXlsnlYMzKyVRITXj7Ej/V9gXQ2/pAe7X1J7M/RNOqaIYi6qUn+B7nGyB9pDXrv02dsB58d2ZAQ==}

  is-docker@3.0.0:
    resolution: {integrity: sha512-eljcgEDlEns/7AXFosB5K/2nCM4P7FQPkGc/DWLy5rmFEWvZayGrik1d9/QIY5nJ4f9YsVvBkA6kJpHn9rISdQ==}
    engines: {node: ^12.20.0 || ^14.13.1 || >=16.0.0}
    hasBin: true

  is-extendable@0.1.1:
    resolution: {integrity: sha512-5BMULNob1vgFX6EjQw5izWDxrecWK9AM72rugNr0TFldMOi0fj6Jk+zeKIt0xGj4cEfQIJth4w3OKWOJ4f+AFw==}
    engines: {node: '>=0.10.0'}

  is-extglob@2.1.1:
    resolution: {integrity: sha512-SbKbANkN603Vi4jEZv49LeVJMn4yGwsbzZworEoyEiutsN3nJYdbO36zfhGJ6QEDpOZIFkDtnq5JRxmvl3jsoQ==}
    engines: {node: '>=0.10.0'}

  is-fullwidth-code-point@3.0.0:
    resolution: {integrity: sha512-zymm5+u+sCsSWyD9qNaejV3DFvhCKclKdizYaJUuHA83RLjb7nSuGnddCHGv0hk+KY7BMAlsWeK4Ueg6EV6XQg==}
    engines: {node: '>=8'}

  is-glob@4.0.3:
    resolution: {integrity: sha512-xelSayHH36ZgE7ZWhli7pW34hNbNl8Ojv5KVmkJD4hBdD3th8Tfk9vYasLM+mXWOZhFkgZfxhLSnrwRr4elSSg==}
    engines: {node: '>=0.10.0'}

  is-gzip@1.0.0:
    resolution: {integrity: sha512-rcfALRIb1YewtnksfRIHGcIY93QnK8BIQ/2c9yDYcG/Y6+vRoJuTWBmmSEbyLLYtXm7q35pHOHbZFQBaLrhlWQ==}
    engines: {node: '>=0.10.0'}

  is-in-ssh@1.0.0:
    resolution: {integrity: sha512-jYa6Q9rH90kR1vKB6NM7qqd1mge3Fx4Dhw5TVlK1MUBqhEOuCagrEHMevNuCcbECmXZ0ThXkRm+Ymr51HwEPAw==}
    engines: {node: '>=20'}

  is-inside-container@1.0.0:
    resolution: {integrity: sha512-KIYLCCJghfHZxqjYBE7rEy0OBuTd5xCHS7tHVgvCLkx7StIoaxwNW3hCALgEUjFfeRk+MG/Qxmp/vtETEF3tRA==}
    engines: {node: '>=14.16'}
    hasBin: true

  is-map@2.0.3:
    resolution: {integrity: sha512-1Qed0/Hr2m+YqxnM09CjA2d/i6YZNfF6R2oRAOj36eUdS6qIV/huPJNSEpKbupewFs+ZsJlxsjjPbc0/afW6Lw==}
    engines: {node: '>= 0.4'}

  is-module@1.0.0:
    resolution: {integrity: sha512-51ypPSPCoTEIN9dy5Oy+h4pShgJmPCygKfyRCISBI+JoWT/2oJvK8QPxmwv7b/p239jXrm9M1mlQbyKJ5A152g==}

  is-number-object@1.1.1:
    resolution: {integrity: sha512-lZhclumE1G6VYD8VHe35wFaIif+CTy5SJIi5+3y4psDgWu4wPDoBhF8NxUOinEc7pHgiTsT6MaBb92rKhhD+Xw==}
    engines: {node: '>= 0.4'}

  is-number@7.0.0:
    resolution: {integrity: sha512-41Cifkg6e8TylSpdtTpeLVMqvSBEVzTttHvERD741+pnZ8ANv0004MRL43QKPDlK9cGvNp6NZWZUBlbGXYxxng==}
    engines: {node: '>=0.12.0'}

  is-path-inside@4.0.0:
    resolution: {integrity: sha512-lJJV/5dYS+RcL8uQdBDW9c9uWFLLBNRyFhnAKXw5tVqLlKZ4RMGZKv+YQ/IA3OhD+RpbJa1LLFM1FQPGyIXvOA==}
    engines: {node: '>=12'}

  is-port-reachable@4.0.0:
    resolution: {integrity: sha512-9UoipoxYmSk6Xy7QFgRv2HDyaysmgSG75TFQs6S+3pDM7ZhKTF/bskZV+0UlABHzKjNVhPjYCLfeZUEg1wXxig==}
    engines: {node: ^12.20.0 || ^14.13.1 || >=16.0.0}

  is-promise@2.2.2:
    resolution: {integrity: sha512-+lP4/6lKUBfQjZ2pdxThZvLUAafmZb8OAxFb8XXtiQmS35INgr85hdOGoEs124ez1FCnZJt6jau/T+alh58QFQ==}

  is-promise@4.0.0:
    resolution: {integrity: sha512-hvpoI6korhJMnej285dSg6nu1+e6uxs7zG3BYAm5byqDsgJNWwxzM6z6iZiAgQR4TJ30JmBTOwqZUw3WlyH3AQ==}

  is-property@1.0.2:
    resolution: {integrity: sha512-Ks/IoX00TtClbGQr4TWXemAnktAQvYB7HzcCxDGqEZU6oCmb2INHuOoKxbtR+HFkmYWBKv/dOZtGRiAjDhj92g==}

  is-reference@1.2.1:
    resolution: {integrity: sha512-U82MsXXiFIrjCK4otLT+o2NA2Cd2g5MLoOVXUZjIOhLurrRxpEXzI8O0KZHr3IjLvlAH1kTPYSuqer5T9ZVBKQ==}

  is-reference@3.0.3:
    resolution: {integrity: sha512-ixkJoqQvAP88E6wLydLGGqCJsrFUnqoH6HnaczB8XmDH1oaWU+xxdptvikTgaEhtZ53Ky6YXiBuUI2WXLMCwjw==}

  is-regex@1.2.1:
    resolution: {integrity: sha512-MjYsKHO5O7mCsmRGxWcLWheFqN9DJ/2TmngvjKXihe6efViPqc274+Fx/4fYj/r03+ESvBdTXK0V6tA3rgez1g==}
    engines: {node: '>= 0.4'}

  is-set@2.0.3:
    resolution: {integrity: sha512-iPAjerrse27/ygGLxw+EBR9agv9Y6uLeYVJMu+QNCoouJ1/1ri0mGrcWpfCqFZuzzx3WjtwxG098X+n4OuRkPg==}
    engines: {node: '>= 0.4'}

  is-shared-array-buffer@1.0.4:
    resolution: {integrity: sha512-ISWac8drv4ZGfwKl5slpHG9OwPNty4jOWPRIhBpxOoD+hqITiwuipOQ2bNthAzwA3B4fIjO4Nln74N0S9byq8A==}
    engines: {node: '>= 0.4'}

  is-stream@4.0.1:
    resolution: {integrity: sha512-Dnz92NInDqYckGEUJv689RbRiTSEHCQ7wOVeALbkOz999YpqT46yMRIGtSNl2iCL1waAZSx40+h59NV/EwzV/A==}
    engines: {node: '>=18'}

  is-string@1.1.1:
    resolution: {integrity: sha512-BtEeSsoaQjlSPBemMQIrY1MY0uM6vnS1g5fmufYOtnxLGUZM2178PKbhsk7Ffv58IX+ZtcvoGwccYsh0PglkAA==}
    engines: {node: '>= 0.4'}

  is-symbol@1.1.1:
    resolution: {integrity: sha512-9gGx6GTtCQM73BgmHQXfDmLtfjjTUDSyoxTCbp5WtoixAhfgsDirWIcVQ/IHpvI5Vgd5i/J5F7B9cN/WlVbC/w==}
    engines: {node: '>= 0.4'}

  is-type-of@1.4.0:
    resolution: {integrity: sha512-EddYllaovi5ysMLMEN7yzHEKh8A850cZ7pykrY1aNRQGn/CDjRDE9qEWbIdt7xGEVJmjBXzU/fNnC4ABTm8tEQ==}

  is-type-of@2.2.0:
    resolution: {integrity: sha512-72axShMJMnMy5HSU/jLGNOonZD5rWM0MwJSCYpKCTQCbggQZBJO/CLMMVP5HgS8kPSYFBkTysJexsD6NMvGKDQ==}

  is-typedarray@1.0.0:
    resolution: {integrity: sha512-cyA56iCMHAh5CdzjJIa4aohJyeO1YbwLi3Jc35MmRU6poroFjIGZzUzupGiRPOjgHg9TLu43xbpwXk523fMxKA==}

  is-utf8@0.2.1:
    resolution: {integrity: sha512-rMYPYvCzsXywIsldgLaSoPlw5PfoB/ssr7hY4pLfcodrA5M/eArza1a9VmTiNIBNMjOGr1Ow9mTyU2o69U6U9Q==}

  is-weakmap@2.0.2:
    resolution: {integrity: sha512-K5pXYOm9wqY1RgjpL3YTkF39tni1XajUIkawTLUo9EZEVUFga5gSQJF8nNS7ZwJQ02y+1YCNYcMh+HIf1ZqE+w==}
    engines: {node: '>= 0.4'}

  is-weakset@2.0.4:
    resolution: {integrity: sha512-mfcwb6IzQyOKTs84CQMrOwW4gQcaTOAWJ0zzJCl2WSPDrWk/OzDaImWFH3djXhb24g4eudZfLRozAvPGw4d9hQ==}
    engines: {node: '>= 0.4'}

  is-wsl@3.1.1:
    resolution: {integrity: sha512-e6rvdUCiQCAuumZslxRJWR/Doq4VpPR82kqclvcS0efgt430SlGIk05vdCN58+VrzgtIcfNODjozVielycD4Sw==}
    engines: {node: '>=16'}

  isarray@0.0.1:
    resolution: {integrity: sha512-D2S+3GLxWH+uhrNEcoh/fnmYeP8E8/zHl644d/jdA0g2uyXvy3sb0qxotE+ne0LtccHknQzWwZEzhak7oJ0COQ==}

  isarray@1.0.0:
    resolution: {integrity: sha512-VLghIWNM6ELQzo7zwmcg0NmTVyWKYjvIeM83yjp0wRDTmUnrM678fQbcKBo6n2CJEF0szoG//ytg+TKla89ALQ==}

  isarray@2.0.5:
    resolution: {integrity: sha512-xHjhDr3cNBK0BzdUJSPXZntQUx/mwMS5Rw4A7lPJ90XGAO6ISP/ePDNuo0vhqOZU+UD5JoodwCAAoZQd3FeAKw==}

  isexe@2.0.0:
    resolution: {integrity: sha512-RHxMLp9lnKHGHRng9QFhRCMbYAcVpn69smSGcq3f36xjgVVWThj4qqLbTLlq7Ssj8B+fIQ1EuCEGI2lKsyQeIw==}

  isstream@0.1.2:
    resolution: {integrity: sha512-Yljz7ffyPbrLpLngrMtZ7NduUgVvi6wG9RJ9IUcyCd59YQ911PBJphODUcbOVbqYfxe1wuYf/LJ8PauMRwsM/g==}

  jackspeak@3.4.3:
    resolution: {integrity: sha512-OGlZQpz2yfahA/Rd1Y8Cd9SIEsqvXkLVoSw/cgwhnhFMDbsQFeZYoJJ7bIZBS9BcamUW96asq/npPWugM+RQBw==}

  jiti@2.7.0:
    resolution: {integrity: sha512-AC/7JofJvZGrrneWNaEnJeOLUx+JlGt7tNa0wZiRPT4MY1wmfKjt2+6O2p2uz2+skll8OZZmJMNqeke7kKbNgQ==}
    hasBin: true

  jju@1.4.0:
    resolution: {integrity: sha512-8wb9Yw966OSxApiCt0K3yNJL8pnNeIv+OEq2YMidz4FKP6nonSRoOXc80iXY4JaN2FC11B9qsNmDsm+ZOfMROA==}

  jose@6.3.3:
    resolution: {integrity: sha512-3GWciw8gSYkmgVWxdWqUyc3nZsQhP/bAKN3SvX0o3mqfLzJMtzPocrgilCqnRN+fAcOfWVo+nQNZ6UcOGoZTKQ==}

  js-beautify@1.15.4:
    resolution: {integrity: sha512-9/KXeZUKKJwqCXUdBxFJ3vPh467OCckSBmYDwSK/EtV090K+iMJ7zx2S3HLVDIWFQdqMIsZWbnaGiba18aWhaA==}
    engines: {node: '>=14'}
    hasBin: true

  js-cookie@3.0.8:
    resolution: {integrity: sha512-yeJd4aNAdYZQjaon2bpD/Gb0B/omw7HQOsynXXcOiWVCacbBcPlgn8S/d1X6blFSaHao7ozqtW7NZW19xpCtIw==}

  js-sdsl@4.3.0:
    resolution: {integrity: sha512-mifzlm2+5nZ+lEcLJMoBK0/IH/bDg8XnJfd/Wq6IP+xoCjLZsTOnV2QpxlVbX9bMnkl5PdEjNtBJ9Cj1NjifhQ==}

  js-tokens@10.0.3:
    resolution: {integrity: sha512-hnxC4JqFGFv1VxK/R5b7j+0IrrwQlaGkMk/QDe6Ft3J58/5EPrsIMuvjwoxGwtemG98IKH0XtgE1nBOxfImggA==}

  js-yaml@3.16.2:
    resolution: {integrity: sha512-v7ebU7ZLESvektGr2M0c7mn4+Tf/gaX4+1wrChiiVyh/G4FcdtEuta6LfWbhGL0m8n6HsIqUrpD6JHLKdiWVbA==}
    hasBin: true

  js-yaml@4.3.2:
    resolution: {integrity: sha512-SFNOvSJ+Dgf/9An904Yx+CgSlIPCkIpao4qo51lpee25TIRejdH3rhR4EZMGoNx3/TP3O+wzWuiTFl4sqbltzA==}
    hasBin: true

  js-yaml@4.3.3:
    resolution: {integrity: sha512-Ba8qCsNXxvfnGJyExbqwstn5IFwq8XC2HkzWmJasttDy0B+wDPhZ6CfwcSpSUcgjChic8VBPQG0yumFhofT0rQ==}
    hasBin: true

  js-yaml@4.4.2:
    resolution: {integrity: sha512-Wflac65V9bJMqhm9XH3jA4AzTG31K5RG2Z1dY1M88FDpQCztWDtmQgZTJNas+qdPGhKJp0DXe2MfqiE701cYQg==}
    hasBin: true

  js-yaml@5.2.2:
    resolution: {integrity: sha512-dayzUzKkJ1MkuUtZglSebU43utNXH0OWQByK9rKOOuYIO8M5TV1y+n8ALMdG0rdzBnfNkOmZEqrURepb0ejqBw==}
    hasBin: true

  jsbn@0.1.1:
    resolution: {integrity: sha512-UVU9dibq2JcFWxQPA6KCqj5O42VOmAY3zQUfEKxU0KpTGXwNoCjkX1e13eHNvw/xPynt6pU0rZ1htjWTNTSXsg==}

  json-parse-helpfulerror@1.0.3:
    resolution: {integrity: sha512-XgP0FGR77+QhUxjXkwOMkC94k3WtqEBfcnjWqhRd82qTat4SWKRE+9kUnynz/shm3I4ea2+qISvTIeGTNU7kJg==}

  json-schema-traverse@1.1.0:
    resolution: {integrity: sha512-//F+WGC8uFp9ueYWUKQhHohF6O7Gud7No1BI/o8OsZ/i/m3AshiQbfgyz3tsTrdpATdM9o8/ngzoK2OmGRGeWw==}

  json-schema-typed@8.0.2:
    resolution: {integrity: sha512-fQhoXdcvc3V28x7C7BMs4P5+kNlgUURe2jmUT1T//oBRMDrqy1QPelJimwZGo7Hg9VPV3EQV5Bnq4hbFy2vetA==}

  json-schema@0.4.0:
    resolution: {integrity: sha512-es94M3nTIfsEPisRafak+HDLfHXnKBhV3vU5eqPcS3flIWqcxJWgXHXiey3YrpaNsanY5ei1VoYEbOzijuq9BA==}

  json-server@0.17.4:
    resolution: {integrity: sha512-bGBb0WtFuAKbgI7JV3A864irWnMZSvBYRJbohaOuatHwKSRFUfqtQlrYMrB6WbalXy/cJabyjlb7JkHli6dYjQ==}
    engines: {node: '>=12'}
    hasBin: true

  json-stringify-safe@5.0.1:
    resolution: {integrity: sha512-ZClg6AaYvamvYEE82d3Iyd3vSSIjQ+odgjaTzRuO3s7toCdFKczob2i0zCh7JE8kWn17yvAWhUVxvqGwUalsRA==}

  json5@2.2.3:
    resolution: {integrity: sha512-XmOWe7eyHYH14cLdVPoyg+GOH3rYX++KpzrylJwSW98t3Nk+U8XOl8FWKOgwtzdb8lXGf6zYwDUzeHMWfxasyg==}
    engines: {node: '>=6'}
    hasBin: true

  jsonfile@6.2.1:
    resolution: {integrity: sha512-zwOTdL3rFQ/lRdBnntKVOX6k5cKJwEc1HdilT71BWEu7J41gXIB2MRp+vxduPSwZJPWBxEzv4yH1wYLJGUHX4Q==}

  jsonp-body@2.0.0:
    resolution: {integrity: sha512-9VZNeFvIO6gjtYiob3KW3HzxMgq8UEO0xUaUaQ1e8eAeOVlCAs49CtrdMXLma8y3GC/lsyfnzZDTrBWkdGxi2g==}
    engines: {node: '>= 18.19.0'}

  jsonparse@1.3.1:
    resolution: {integrity: sha512-POQXvpdL69+CluYsillJ7SUhKvytYjW9vG/GKpnf+xP8UWgYEM/RaMzHHofbALDiKbbP1W8UEYmgGl39WkPZsg==}

  jsonwebtoken@9.0.3:
    resolution: {integrity: sha512-MT/xP0CrubFRNLNKvxJ2BYfy53Zkm++5bX9dtuPbqAeQpTVe0MQTFhao8+Cp//EmJp244xt6Drw/GVEGCUj40g==}
    engines: {node: '>=12', npm: '>=6'}

  jsprim@2.0.2:
    resolution: {integrity: sha512-gqXddjPqQ6G40VdnI6T6yObEC+pDNvyP95wdQhkWkg7crHH3km5qP1FsOXEkzEQwnz6gz5qGTn1c2Y52wP3OyQ==}

  jwa@2.0.2:
    resolution: {integrity: sha512-mDU7wIfQ2BLa8FpQfK96Kj+yzTGklqQSVMv8lE4xxffUPtPU/IDPIAgvl+x8alQ0+/mqKmQYaQOHSB7WQO3HMg==}

  jws@4.0.1:
    resolution: {integrity: sha512-EKI/M/yqPncGUUh44xz0PxSidXFr/+r0pA70+gIYhjv+et7yxM+s29Y+VGDkovRofQem0fs7Uvf4+YmAdyRduA==}

  keyv@5.6.0:
    resolution: {integrity: sha512-CYDD3SOtsHtyXeEORYRx2qBtpDJFjRTGXUtmNEMGyzYOKj1TE3tycdlho7kA1Ufx9OYWZzg52QFBGALTirzDSw==}

  kleur@4.1.5:
    resolution: {integrity: sha512-o+NO+8WrRiQEE4/7nwRJhN1HWpVmJm511pBHUxPLtp0BUISzlBplORYSmTclCnJvQq2tKu/sgl3xVpkc7ZWuQQ==}
    engines: {node: '>=6'}

  klona@2.0.6:
    resolution: {integrity: sha512-dhG34DXATL5hSxJbIexCft8FChFXtmskoZYnoPWjXQuebWYCNkVeV3KkGegCK9CP1oswI/vQibS2GY7Em/sJJA==}
    engines: {node: '>= 8'}

  knitwork@1.3.0:
    resolution: {integrity: sha512-4LqMNoONzR43B1W0ek0fhXMsDNW/zxa1NdFAVMY+k28pgZLovR4G3PB5MrpTxCy1QaZCqNoiaKPr5w5qZHfSNw==}

  koa-bodyparser@4.4.1:
    resolution: {integrity: sha512-kBH3IYPMb+iAXnrxIhXnW+gXV8OTzCu8VPDqvcDHW9SQrbkHmqPQtiZwrltNmSq6/lpipHnT7k7PsjlVD7kK0w==}
    engines: {node: '>=8.0.0'}

  koa-compose@4.3.1:
    resolution: {integrity: sha512-g8JWvyv553ojm9N7I3v45M6FT+6iLEARFysh6e3CWXkhrqCcj3qmrdN37OhpGJ0sXtQ27y+ayDOdv1FQsq20UQ==}

  koa-override@4.0.0:
    resolution: {integrity: sha512-OxKEHerA4pVQ2W6qPX1sXWJ8HMCr94Q424C8qyzVpT70aCo9/NTKsqpCmKewPbdZAzxPTjnmlWdDkfa+WWlaDQ==}
    engines: {node: '>= 18.19.0'}

  koa-range@0.3.0:
    resolution: {integrity: sha512-Ich3pCz6RhtbajYXRWjIl6O5wtrLs6kE3nkXc9XmaWe+MysJyZO7K4L3oce1Jpg/iMgCbj+5UCiMm/rqVtcDIg==}
    engines: {node: '>=7'}

  koa-session@7.0.2:
    resolution: {integrity: sha512-nMWJndLmIuKQMTYPr5NokGQOGD2Aqal5GVi1xAhrQjrrzKq1ASy1WTFVkZ/xhwhtC4KpWi5KdqNYewZo7KJb4w==}
    engines: {node: '>= 18.19.0'}

  lazystream@1.0.1:
    resolution: {integrity: sha512-b94GiNHQNy6JNTrt5w6zNyffMrNkXZb3KTkCZJb2V1xaEGCk093vkZ2jk3tpaeP33/OiXC+WvK9AxUebnf5nbw==}
    engines: {node: '>= 0.6.3'}

  leoric@2.16.0:
    resolution: {integrity: sha512-qF+Hhww/DDL168QPz/Ve6nHQU9boBbMz9nLV8Rl8ZEPY4EhsQl1eW8mtO4pQcpN+UFdEsnXcISLkI7Th0p1WOw==}
    engines: {node: '>= 18.0.0'}
    peerDependencies:
      mysql: ^2.17.1
      mysql2: ^2.3.0 || ^3.9.4
      pg: ^8.5.1
      sql.js: ^1.8.0
      sqlite3: ^5.0.2
    peerDependenciesMeta:
      mysql:
        optional: true
      mysql2:
        optional: true
      pg:
        optional: true
      sql.js:
        optional: true
      sqlite3:
        optional: true

  lightningcss-android-arm64@1.33.0:
    resolution: {integrity: sha512-gEpRTalKdosp4Bb8qWtc2iOgE5SeIHlpS1up9bFq2wAyYhl1UdTObYiHe98zEM9SQvSoqQZ1IQD0JNpg3Ml5pg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [android]

  lightningcss-darwin-arm64@1.33.0:
    resolution: {integrity: sha512-Sciaz8eenNTKn9b3t7+xr0ipTp9YxKQY4npwQ3mrRuL0BAVHBLyZxofhaKBAVtzmtRZ/zTyo0/to4B1uWG/Djg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [darwin]

  lightningcss-darwin-x64@1.33.0:
    resolution: {integrity: sha512-Z5UPAxzrjlWNNyGy6i65cJzzvgJ5D3T6wMvs+gWpY9d7qRhANrxqAp6LhxIgZhWEw18RfJTGcRxjuLIBr+m8XQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [darwin]

  lightningcss-freebsd-x64@1.33.0:
    resolution: {integrity: sha512-QQM/Ti/hQajJwCY+RiWuCZ9sdtI/XQk7nDK5vC8kkdwixezOlDgvDx7+RT+QjK6FcFT4MpsuoBnHIo/O3StRRg==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [freebsd]

  lightningcss-linux-arm-gnueabihf@1.33.0:
    resolution: {integrity: sha512-N7FVBe6iS24MlM6R/4RBTxGhQheZGs7tiQ9U32UtF75NzP5Q7xWPRqLBCKxlRQRk3rY1jCIPLzx7WzOhuUIRLQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm]
    os: [linux]

  lightningcss-linux-arm64-gnu@1.33.0:
    resolution: {integrity: sha512-j2v/itmy4HlNxlc6voKXYgBqNi0Ng2LShg4z7GufpEgs05P+2suBVyi9I6YHq5uoVFx9ETin3eCEhLVyXGQnKg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  lightningcss-linux-arm64-musl@1.33.0:
    resolution: {integrity: sha512-yiO5ROMuYQgXbC60yjZU5CYSFZGKXL0HFATXt9mHJn1+zW55oCtMI9NfcVhYLMFDL7gV7oBPon/EmMMGg2OvtQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  lightningcss-linux-x64-gnu@1.33.0:
    resolution: {integrity: sha512-ar+Ju7LmcN0Jo4FpL4hpFybwNG9/3A/Br5KW2n2jyODg3MEZXaDYADdemoNS+BDNfMgKvylJLj4S5tyRActuAg==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  lightningcss-linux-x64-musl@1.33.0:
    resolution: {integrity: sha512-RYiYbkokw0trfKqqzfF55lginwEPrD3OJDfTuJzFs1MK6iFnDenaz1fqLLtX4ITG3OktJQXOeTaw1awrBAlZPw==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  lightningcss-win32-arm64-msvc@1.33.0:
    resolution: {integrity: sha512-1K+MPfLSFVpphzpdbfkhlWk6wBrTObBzS2T6db10PNOZgR9GoVsAWzwNyuhUYYbTp23j+4RrncfujZ4uAzXvwA==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [win32]

  lightningcss-win32-x64-msvc@1.33.0:
    resolution: {integrity: sha512-OlEICDx/Xl0FqSp4bry8zFnCvGpig3Gl4gCquvYwHuqJKEC1+n9NgDniFvqHGmMv1ZkqDJrDqKKSykTDX+ehuA==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [win32]

  lightningcss@1.33.0:
    resolution: {integrity: sha512-WkUDrojuJs0xkgGf2udWxa3yGBRxPtxUkB79i6aCZLRgc7PM8fZe9TosfPDcvEpQZbuFASnHYmRLBLUbmLOIIA==}
    engines: {node: '>= 12.0.0'}

  listhen@1.10.1:
    resolution: {integrity: sha512-6nt/86SkqUQSLW1ofz8MxC6RhRMqOl3ONISe6qqvJ3xj09aJWQx6DhgSZpugs3PX4PXdOas/WD6A9jx6J2N19A==}
    hasBin: true
    peerDependencies:
      '@parcel/watcher': ^2.5.6
    peerDependenciesMeta:
      '@parcel/watcher':
        optional: true

  locate-character@3.0.0:
    resolution: {integrity: sha512-SW13ws7BjaeJ6p7Q6CO2nchbYEc3X3J6WrmTTDto7yMPqVSZTUyY5Tjbid+Ab8gLnATtygYtiDIJGQRRn2ZOiA==}

  lockfile@1.0.4:
    resolution: {integrity: sha512-cvbTwETRfsFh4nHsL1eGWapU1XFi5Ot9E85sWAwia7Y7EgB7vfqcZhTKZ+l7hCGxSPoushMv5GKhT5PdLv03WA==}

  lodash-id@0.14.1:
    resolution: {integrity: sha512-ikQPBTiq/d5m6dfKQlFdIXFzvThPi2Be9/AHxktOnDSfSxE1j9ICbBT5Elk1ke7HSTgM38LHTpmJovo9/klnLg==}
    engines: {node: '>= 4'}

  lodash.includes@4.3.0:
    resolution: {integrity: sha512-W3Bx6mdkRTGtlJISOvVD/lbqjTlPPUDTMnlXZFnVwi9NKJ6tiAk6LVdlhZMm17VZisqhKcgzpO5Wz91PCt5b0w==}

  lodash.isboolean@3.0.3:
    resolution: {integrity: sha512-Bz5mupy2SVbPHURB98VAcw+aHh4vRV5IPNhILUCsOzRmsTmSQ17jIuqopAentWoehktxGd9e/hbIXq980/1QJg==}

  lodash.isinteger@4.0.4:
    resolution: {integrity: sha512-DBwtEWN2caHQ9/imiNeEA5ys1JoRtRfY3d7V9wkqtbycnAmTvRRmbHKDV4a0EYc678/dia0jrte4tjYwVBaZUA==}

  lodash.isnumber@3.0.3:
    resolution: {integrity: sha512-QYqzpfwO3/CWf3XP+Z+tkQsfaLL/EnUlXWVkIk5FUPc4sBdTehEqZONuyRt2P67PXAk+NXmTBcc97zw9t1FQrw==}

  lodash.isplainobject@4.0.6:
    resolution: {integrity: sha512-oSXzaWypCMHkPC3NvBEaPHf0KsA5mvPrOPgQWDsbg8n7orZ290M0BmC/jgRZ4vcJ6DTAhjrsSYgdsW/F+MFOBA==}

  lodash.isstring@4.0.1:
    resolution: {integrity: sha512-0wJxfxH1wgO3GrbuP+dTTk7op+6L41QCXbGINEmD+ny/G/eCqGzxyCsh7159S+mgDDcoarnBw6PC1PS5+wUGgw==}

  lodash.once@4.1.1:
    resolution: {integrity: sha512-Sb487aTOCr9drQVL8pIxOzVhafOjZN9UU54hiN8PU3uAiSV7lx1yYNpbNmex2PK6dSJoNTSJUUswT651yww3Mg==}

  lodash.snakecase@4.1.1:
    resolution: {integrity: sha512-QZ1d4xoBHYUeuouhEq3lk3Uq7ldgyFXGBhg04+oRLnIz8o9T65Eh+8YdroUwn846zchkA9yDsDl5CVVaV2nqYw==}

  lodash@4.18.1:
    resolution: {integrity: sha512-dMInicTPVE8d1e5otfwmmjlxkZoUpiVLwyeTdUsi/Caj/gfzzblBcCE5sRHV/AsjuCmxWrte2TNGSYuCeCq+0Q==}

  long@4.0.0:
    resolution: {integrity: sha512-XsP+KhQif4bjX1kbuSiySJFNAehNxgLb6hPRGJ9QsUr8ajHkuXGdrHmFUTUUXhDwVX2R5bY4JNZEwbUiMhV+MA==}

  long@5.3.2:
    resolution: {integrity: sha512-mNAgZ1GmyNhD7AuqnTG3/VQ26o760+ZYBPKjPvugO8+nLbYfX6TVpJPseBvopbdY+qpZ/lKUnmEc1LeZYS3QAA==}

  lowdb@1.0.0:
    resolution: {integrity: sha512-2+x8esE/Wb9SQ1F9IHaYWfsC9FIecLOPrK4g17FGEayjUWH172H6nwicRovGvSE2CPZouc2MCIqCI7h9d+GftQ==}
    engines: {node: '>=4'}

  lowercase-keys@3.0.0:
    resolution: {integrity: sha512-ozCC6gdQ+glXOQsveKD0YsDy8DSQFjDTz4zyzEHNV5+JP5D62LmfDZ6o1cycFx9ouG940M5dE8C8CTewdj2YWQ==}
    engines: {node: ^12.20.0 || ^14.13.1 || >=16.0.0}

  lowercase-keys@4.0.1:
    resolution: {integrity: sha512-wI9Nui/L8VfADa/cr/7NQruaASk1k23/Uh1khQ02BCVYiiy8F4AhOGnQzJy3Fl/c44GnYSbZHv8g7EcG3kJ1Qg==}
    engines: {node: '>=20'}

  lru-cache@10.4.3:
    resolution: {integrity: sha512-JNAzZcXrCt42VGLuYz0zfAzDfAvJWW6AfYlDBQyDV5DClI2m5sAmK+OIO7s59XfsRsWHp02jAJrRadPRGTt6SQ==}

  lru-cache@11.6.12:
    resolution: {integrity: sha512-PiUC81tV7TwirRvX2PBnfYhPUPx1W8avduNrjJbDONu7dRjd7D5/834l/+D1iPy04hQ0ZgL5LP/vI/ZE+dBWLg==}
    engines: {node: 20 || >=22}

  lru-cache@4.1.5:
    resolution: {integrity: sha512-sWZlbEP2OsHNkXrMl5GYk/jKk70MBng6UU4YI/qGDYbgf6YbP4EvmqISbXCoJiRKs+1bSpFHVgQxvJ17F2li5g==}

  lru-cache@7.18.3:
    resolution: {integrity: sha512-jumlc0BIUrS3qJGgIkWZsyfAM7NCWiBcCDhnd+3NNM5KbBmLTgHVfWBcg6W+rLUsIpzpERPsvwUP7CckAQSOoA==}
    engines: {node: '>=12'}

  lru.min@1.1.5:
    resolution: {integrity: sha512-5J9ysMYUpYIg9RF2vJpy9SinEmSviFSe0GyPpCQ4L5QSkLAgeLXlTAOu2ZwWUU5m+0SBl6gUU1R1ZQB3aKypfA==}
    engines: {bun: '>=1.0.0', deno: '>=1.30.0', node: '>=8.0.0'}

  luxon@3.7.2:
    resolution: {integrity: sha512-vtEhXh/gNjI9Yg1u4jX/0YVPMvxzHuGgCm6tC5kZyb08yjGWGnqAjGJvcXbqQR2P3MyMEFnRbpcdFS6PBcLqew==}
    engines: {node: '>=12'}

  magic-string@0.30.21:
    resolution: {integrity: sha512-vd2F4YUyEXKGcLHoq+TEyCjxueSeHnFxyyjNp80yg0XV4vUhnDer/lvvlqM/arB5bXQN5K2/3oinyCRyx8T2CQ==}

  magic-string@1.5.4:
    resolution: {integrity: sha512-h3hh94s2g376Fvz58EmyQopu6y+lwzlFt16iMSfhm8WY9NMCxbBszS/n6vrFU8HwZZOc+INayL+kqTi6wcOtPw==}

  magicast@0.5.5:
    resolution: {integrity: sha512-UicdXN8zQ3JHlxVq+28afMXPr1z7WNY6+7EJnzTdQWkTAlMLF5fNCCKxJHBQwGaNGR11581EiQmQzx73+MvszA==}

  map-stream@0.0.7:
    resolution: {integrity: sha512-C0X0KQmGm3N2ftbTGBhSyuydQ+vV1LC3f3zPvT3RXHXNZrvfPZcoXp/N5DOa8vedX/rTMm2CjTtivFg2STJMRQ==}

  matcher@4.0.0:
    resolution: {integrity: sha512-S6x5wmcDmsDRRU/c2dkccDwQPXoFczc5+HpQ2lON8pnvHlnvHAHj5WlLVvw6n6vNyHuVugYrFohYxbS+pvFpKQ==}
    engines: {node: '>=10'}

  math-intrinsics@1.1.0:
    resolution: {integrity: sha512-/IXtbwEk5HTPyEwyKX6hGkYXxM9nbj64B+ilVJnC/R6B0pH5G4V3b0pVbL7DBj4tkhBAppbQUlf6F6Xl9LHu1g==}
    engines: {node: '>= 0.4'}

  media-typer@0.3.0:
    resolution: {integrity: sha512-dq+qelQ9akHpcOl/gUVRTxVIOkAJ1wR3QAvb4RsVjS8oVoFjDGTc679wJYmUmknUF5HwMLOgb5O+a3KxfWapPQ==}
    engines: {node: '>= 0.6'}

  media-typer@1.1.0:
    resolution: {integrity: sha512-aisnrDP4GNe06UcKFnV5bfMNPBUw4jsLGaWwWfnH3v02GnBuXX2MCVn5RbrWo0j3pczUilYblq7fQ7Nw2t5XKw==}
    engines: {node: '>= 0.8'}

  media-typer@1.1.1:
    resolution: {integrity: sha512-yz3xRaG20c6/BOzvYoDaGtPmGscs7YivItZEEqe6GbwNfHuxu9YNmvnEkMzKldAGY4/80pRcQRZSEnhquk9XuQ==}
    engines: {node: '>= 0.8'}

  memorystore@1.6.8:
    resolution: {integrity: sha512-kC3svB2LXnLAnndjxKjXy8FkrScazufhNweSd2JyJAKbK3jXYfL38qf/GI6tAQp6VXQ5QoNLdcO2qIg5g45EVQ==}
    engines: {node: '>=0.10'}

  merge-descriptors@1.0.3:
    resolution: {integrity: sha512-gaNvAS7TZ897/rVaZ0nMtAyxNyi/pdbjbAwUpFQpN70GqnVfOiXpeUUMKRBmzXaSQ8DdTX4/0ms62r2K+hE6mQ==}

  merge-descriptors@2.0.0:
    resolution: {integrity: sha512-Snk314V5ayFLhp3fkUREub6WtjBfPdCPY1Ln8/8munuLuiYhsABgBVWsozAG+MWMbVEvcdcpbi9R7ww22l9Q3g==}
    engines: {node: '>=18'}

  merge2@1.4.1:
    resolution: {integrity: sha512-8q7VEgMJW4J8tcfVPy8g09NcQwZdbwFEqhe/WZkoIzjn/3TGDwtOCYtXGxA3O8tPzpczCCDgv+P2P5y00ZJOOg==}
    engines: {node: '>= 8'}

  method-override@3.0.0:
    resolution: {integrity: sha512-IJ2NNN/mSl9w3kzWB92rcdHpz+HjkxhDJWNDBqSlas+zQdP8wBiJzITPg08M/k2uVvMow7Sk41atndNtt/PHSA==}
    engines: {node: '>= 0.10'}

  methods@1.1.2:
    resolution: {integrity: sha512-iclAHeNqNm68zFtnZ0e+1L2yUIdvzNoauKU4WBA3VvH/vPFieF7qfRlwUZU+DA9P9bPXIS90ulxoUoCH23sV2w==}
    engines: {node: '>= 0.6'}

  micromatch@4.0.8:
    resolution: {integrity: sha512-PXwfBhYu0hBCPw8Dn0E+WDYb7af3dSLVWKi3HGv84IdF4TyFoC0ysxFd0Goxw7nSv4T/PzEJQxsYsEiFCKo2BA==}
    engines: {node: '>=8.6'}

  mime-db@1.33.0:
    resolution: {integrity: sha512-BHJ/EKruNIqJf/QahvxwQZXKygOQ256myeN/Ew+THcAa5q+PjyTTMMeNQC4DZw5AwfvelsUrA6B67NKMqXDbzQ==}
    engines: {node: '>= 0.6'}

  mime-db@1.52.0:
    resolution: {integrity: sha512-sPU4uV7dYlvtWJxwwxHD0PuihVNiE7TyAbQ5SWxDCB9mUYvOgroQOwYQQOKPJ8CIbE+1ETVlOoK1UC2nU3gYvg==}
    engines: {node: '>= 0.6'}

  mime-db@1.54.0:
    resolution: {integrity: sha512-aU5EJuIN2WDemCcAp2vFBfp/m4EAhWJnUNSSw0ixs7/kXbd6Pg64EmwJkNdFhB8aWt1sH2CTXrLxo/iAGV3oPQ==}
    engines: {node: '>= 0.6'}

  mime-types@2.1.18:
    resolution: {integrity: sha512-lc/aahn+t4/SWV/qcmumYjymLsWfN3ELhpmVuUFjgsORruuZPVSwAQryq+HHGvO/SI2KVX26bx+En+zhM8g8hQ==}
    engines: {node: '>= 0.6'}

  mime-types@2.1.35:
    resolution: {integrity: sha512-ZDY+bPm5zTTF+YpCrAU9nK0UgICYPT0QtT1NZWFv4s++TNkcgVaT0g6+4R2uI4MjQjzysHB1zxuWL50hzaeXiw==}
    engines: {node: '>= 0.6'}

  mime-types@3.0.2:
    resolution: {integrity: sha512-Lbgzdk0h4juoQ9fCKXW4by0UJqj+nOOrI9MJ1sSj4nI8aI2eo1qmvQEie4VD1glsS250n15LsWsYtCugiStS5A==}
    engines: {node: '>=18'}

  mime@1.6.0:
    resolution: {integrity: sha512-x0Vn8spI+wuJ1O6S7gnbaQg8Pxh4NNHb7KSINmEWKiPE4RKOplvijn+NkmYmmRgP68mc70j2EbeTFRsrswaQeg==}
    engines: {node: '>=4'}
    hasBin: true

  mime@2.6.0:
    resolution: {integrity: sha512-USPkMeET31rOMiarsBNIHZKLGgvKc/LrjofAnBlOttf5ajRvqiRA8QsenbcooctK6d6Ts6aqZXBA+XbkKthiQg==}
    engines: {node: '>=4.0.0'}
    hasBin: true

  mime@3.0.0:
    resolution: {integrity: sha512-jSCU7/VB1loIWBZe14aEYHU/+1UMEHoaO7qxCOVJOw9GgH72VAWppxNcjU+x9a2k3GSIBXNKxXQFqRvvZ7vr3A==}
    engines: {node: '>=10.0.0'}
    hasBin: true

  mime@4.1.2:
    resolution: {integrity: sha512-ikRzZ2RwbUVDyL9SsU0f2Phcmav4yq5r8faH5ZZKHtOZrMBLnrQOrj0uvqZ5R1uQnj+RO7Wcklw/lAf81mP9LQ==}
    engines: {node: '>=16'}
    hasBin: true

  mimic-response@4.0.0:
    resolution: {integrity: sha512-e5ISH9xMYU0DzrT+jl8q2ze9D6eWBto+I8CNpe+VI+K2J/F/k3PdkdTdz4wvGVH4NTpo+NRYTVIuMQEMMcsLqg==}
    engines: {node: ^12.20.0 || ^14.13.1 || >=16.0.0}

  minimatch@10.2.6:
    resolution: {integrity: sha512-vpLQEs+VLCr1nU0BXS07maYoFwlDAH0gngQuuttxIwutDFEMHq2blX+8vpgxDdK3J1PwjCJiep77OitTZ4Ll1A==}
    engines: {node: 18 || 20 || >=22}

  minimatch@11.0.37:
    resolution: {integrity: sha512-nwRtLHRcR0ScdsMWl1jXEBzZ1jW0gHW8zbL4xVmlGSH0UljpUsv87UvTaEZKhv7MMdhF7+dT218BajkvmFDkZg==}
    engines: {node: 20 || >=22}

  minimatch@3.1.5:
    resolution: {integrity: sha512-VgjWUsnnT6n+NUk6eZq77zeFdpW2LWDzP6zFGrCbHXiYNul5Dzqk2HHQ5uFH2DNW5Xbp8+jVzaeNt94ssEEl4w==}

  minimatch@9.0.9:
    resolution: {integrity: sha512-OBwBN9AL4dqmETlpS2zasx+vTeWclWzkblfZk7KTA5j3jeOONz/tRCnZomUyvNg83wL5Zv9Ss6HMJXAgL8R2Yg==}
    engines: {node: '>=16 || 14 >=14.17'}

  minimist@1.2.8:
    resolution: {integrity: sha512-2yyAR8qBkN3YuheJanUpWC5U3bb5osDywNB8RzDVlDwDHbocAJveqqj1u8+SVD7jkWT4yvsHCpWqqWqAxb0zCA==}

  minipass@7.1.3:
    resolution: {integrity: sha512-tEBHqDnIoM/1rXME1zgka9g6Q2lcoCkxHLuc7ODJ5BxbP5d4c2Z5cGgtXAku59200Cx7diuHTOYfSBD8n6mm8A==}
    engines: {node: '>=16 || 14 >=14.17'}

  minizlib@3.1.0:
    resolution: {integrity: sha512-KZxYo1BUkWD2TVFLr0MQoM8vUUigWD3LlD83a/75BqC+4qE0Hb1Vo5v1FgcfaNXvfXzr+5EhQ6ing/CaBijTlw==}
    engines: {node: '>= 18'}

  mkdirp@0.5.6:
    resolution: {integrity: sha512-FP+p8RB8OWpF3YZBCrP5gtADmtXApB5AMLn+vdyA+PyxCjrCs00mjyUozssO33cwDeT3wNGdLxJ5M//YqtHAJw==}
    hasBin: true

  mkdirp@1.0.4:
    resolution: {integrity: sha512-vVqVZQyf3WLx2Shd0qJ9xuvqgAyKPLAiqITEtqW0oIUjzo3PePDd6fW9iFz30ef7Ysp/oiWqbhszeGWW2T6Gzw==}
    engines: {node: '>=10'}
    hasBin: true

  mlly@1.8.2:
    resolution: {integrity: sha512-d+ObxMQFmbt10sretNDytwt85VrbkhhUA/JBGm1MPaWJ65Cl4wOgLaB1NYvJSZ0Ef03MMEU/0xpPMXUIQ29UfA==}

  moment-timezone@0.5.48:
    resolution: {integrity: sha512-f22b8LV1gbTO2ms2j2z13MuPogNoh5UzxL3nzNAYKGraILnbGc9NEE6dyiiiLv46DGRb8A4kg8UKWLjPthxBHw==}

  moment@2.31.0:
    resolution: {integrity: sha512-0acOTfMiWOheYS4eoWb80yYMb/JLvVv9SHbs2PehaDzfUG0Bw855SKyk0IKTnPGa5+U2bmi3W68l1+sGLX/pvw==}

  morgan@1.12.1:
    resolution: {integrity: sha512-tljKC0ex20AjO58Ob/eZ53JloycbVswbVNCHx6V6VLGzqt/w8dIynVGL0G8qVjNKwiA7sYSogCrN6QtJ82IV+g==}
    engines: {node: '>= 0.8.0'}

  mqtt-packet@9.0.2:
    resolution: {integrity: sha512-MvIY0B8/qjq7bKxdN1eD+nrljoeaai+qjLJgfRn3TiMuz0pamsIWY2bFODPZMSNmabsLANXsLl4EMoWvlaTZWA==}

  mqtt@5.15.2:
    resolution: {integrity: sha512-VWZU2CSUY3U3oN0PSBRDE5SNsFi4zqqNeQ/uv3pZWqY3CrBXD/dhd0ZLjlsk5YnebGlrapi4lRVNJPUNQ5aZ3w==}
    engines: {node: '>=16.0.0'}
    hasBin: true

  mri@1.2.0:
    resolution: {integrity: sha512-tzzskb3bG8LvYGFF/mDTpq3jpI6Q9wc3LEmBaghu+DdCssd1FakN7Bc0hVNmEyGq1bq3RgfkCb3cmQLpNPOroA==}
    engines: {node: '>=4'}

  mrmime@2.0.1:
    resolution: {integrity: sha512-Y3wQdFg2Va6etvQ5I82yUhGdsKrcYox6p7FfL1LbK2J4V01F9TGlepTIhnK24t7koZibmg82KGglhA1XK5IsLQ==}
    engines: {node: '>=10'}

  ms@2.0.0:
    resolution: {integrity: sha512-Tpp60P6IUJDTuOq/5Z8cdskzJujfwqfOTkrwIwj7IRISpnkJnT6SyJ4PCPnGMoFjC9ddhal5KVIYtAt97ix05A==}

  ms@2.1.3:
    resolution: {integrity: sha512-6FlzubTLZG3J2a/NVCAleEhjzq5oxgHyaCU9yYXvcLsvoVaHJq/s5xXI6/XXP6tz7R9xAOtHnSO/tXtF3WRTlA==}

  multer@2.5.0:
    resolution: {integrity: sha512-BsqOzYGVq49JcW2IzoSAxeKYRevb+dGGPPWleOR8Lrlk4igwxu1/9pwSXlByhCb7MVZDrNJFC0IBP5/O5nLYRw==}
    engines: {node: '>= 10.16.0'}

  multimatch@7.0.0:
    resolution: {integrity: sha512-SYU3HBAdF4psHEL/+jXDKHO95/m5P2RvboHT2Y0WtTttvJLP4H/2WS9WlQPFvF6C8d6SpLw8vjCnQOnVIVOSJQ==}
    engines: {node: '>=18'}

  mustache@4.2.0:
    resolution: {integrity: sha512-71ippSywq5Yb7/tVYyGbkBggbU8H3u5Rz56fH60jGFgr8uHwxs+aSKeqmluIVzM0m0kB7xQjKS6qPfd0b2ZoqQ==}
    hasBin: true

  mute-stream@1.0.0:
    resolution: {integrity: sha512-avsJQhyd+680gKXyG/sQc0nXaC6rBkPOfyHYcFb9+hdkqQkR9bdnkJ0AMZhke0oesPqIO+mFFJ+IdBc7mst4IA==}
    engines: {node: ^14.17.0 || ^16.13.0 || >=18.0.0}

  mysql2@3.27.0:
    resolution: {integrity: sha512-KpQtTHxL5zxnAgkxeTGxqD7IJozLIXleWLXw814ic07jY/+1N6r2CFjdvzdwGmN8hmKRbkFzWSPigEhpubliLw==}
    engines: {node: '>= 8.0'}
    peerDependencies:
      '@types/node': '>= 8'

  mz@2.7.0:
    resolution: {integrity: sha512-z81GNO7nnYMEhrGh9LeymoE4+Yr0Wn5McHIZMK5cfQCl+NDX08sCZgUc9/6MHni9IWuFLm1Z3HTCXu2z9fN62Q==}

  nanoid@3.3.20:
    resolution: {integrity: sha512-uKdg2G3GNCKQn9byYOpxbGqrT2fGO5KRt5J/8b3pok8rT6qxGWF6hxMyJiEYtAf+FVyYuD9hRaDqX5uPFYJ4ZQ==}
    engines: {node: ^10 || ^12 || ^13.7 || ^14 || >=15.0.1}
    hasBin: true

  nanoid@5.1.16:
    resolution: {integrity: sha512-kVrnsrJqMR8+oLJnGEmSWw9BivK5mt7H3FZatVRjrc5wGqFYuBxX1yG7+A7Gi5AefkX6t/oCkizcQgpu0cY1dQ==}
    engines: {node: ^18 || >=20}
    hasBin: true

  napi-windows-process-start-time@0.1.0:
    resolution: {integrity: sha512-zHxhzKsIFu3elch3eFw69WEUGc79DFhbc3nD/WEOzWL/pFFLZRW13EHnuO0c+0YjncE5uCaS9ICHxOBXkb6vPw==}
    engines: {node: '>=20'}
    cpu: [x64, arm64]
    os: [win32]

  negotiator@0.6.5:
    resolution: {integrity: sha512-vW9jHoEh5h9LhFq1ty5UHkTKj41A4KXFxNhGt9NjLgftg+90zM0JztED16gRa9p+b/8R36ACwBTomlsQVgXnFQ==}
    engines: {node: '>= 0.6'}

  negotiator@1.1.0:
    resolution: {integrity: sha512-NMPBRMJgiQHjbd8phG3Vebdx4kZ1H121rbl5IkMqeOsahptB9BKo/d7oJ3zTXqTgagn2bWlNSXkh0QUGM31RYg==}
    engines: {node: '>=18'}

  neo-async@2.6.2:
    resolution: {integrity: sha512-Yd3UES5mWCSqR+qNT93S3UoYUkqAZ9lLg8a7g9rimsWmYGK8cVToA4/sF3RrshdyV3sAGMXVUmpMYOw+dLpOuw==}

  nitropack@2.14.0:
    resolution: {integrity: sha512-QfKn/WcQ+aJoSv9TCvh2TAknAzlcSCF0SNiLyqTlOVelLxod/u6AdQM+Z5MLgE8UrOU1SbwhbG1/q8us2yp8Pg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true
    peerDependencies:
      xml2js: ^0.6.2
    peerDependenciesMeta:
      xml2js:
        optional: true

  node-addon-api@8.9.2:
    resolution: {integrity: sha512-VijLXbi3UACN69I0JVXJsX4tjACjNoQDgv2gTF6sx2wWEi8tkSg2eX8p5gSIFi8z2+DL3oHmY6OyKce38SDolg==}
    engines: {node: ^18 || ^20 || >= 21}

  node-fetch-native@1.6.7:
    resolution: {integrity: sha512-g9yhqoedzIUm0nTnTqAQvueMPVOuIY16bqgAJJC8XOOubYFNwz6IER9qs0Gq2Xd0+CecCKFjtdDTMA4u4xG06Q==}

  node-fetch@2.6.7:
    resolution: {integrity: sha512-ZjMPFEfVx5j+y2yF35Kzx5sF7kDzxuDj6ziH4FFbOp87zKDZNx8yExJIb05OGF4Nlt9IHFIMBkRl41VdvcNdbQ==}
    engines: {node: 4.x || >=6.0.0}
    peerDependencies:
      encoding: ^0.1.0
    peerDependenciesMeta:
      encoding:
        optional: true

  node-fetch@2.7.0:
    resolution: {integrity: sha512-c4FRfUm/dbcWZ7U+1Wq0AwCyFL+3nt2bEw05wfxSz+DWpWsitgmSgYmy2dQdWyKC1694ELPqMs/YzUSNozLt8A==}
    engines: {node: 4.x || >=6.0.0}
    peerDependencies:
      encoding: ^0.1.0
    peerDependenciesMeta:
      encoding:
        optional: true

  node-forge@1.8.0:
    resolution: {integrity: sha512-LxPadUn0lH4JErcyCtcAgK7+II68vd8WZupeQGHbkmXblFEBlS83vLS/iEM0ri3ab4/h9pJloH/cEGkOogaYXg==}
    engines: {node: '>= 6.13.0'}

  node-hex@1.0.1:
    resolution: {integrity: sha512-iwpZdvW6Umz12ICmu9IYPRxg0tOLGmU3Tq2tKetejCj3oZd7b2nUXwP3a7QA5M9glWy8wlPS1G3RwM/CdsUbdQ==}
    engines: {node: '>=8.0.0'}

  node-homedir@2.0.0:
    resolution: {integrity: sha512-KNUpQjYKNEzMxGAvgmfOcnz+h2h0bOkYsQQbrgXWCYnB83z74OQMdaEJ6vI3iljVXTOn4sFtA5zrwcZaC8rVqg==}
    engines: {node: '>=16.0.0'}

  node-mock-http@1.0.5:
    resolution: {integrity: sha512-KQyt/wLjG3TAc7DOUhpqWzgd4ERxR80JOlTK5VE5R1S12IaPVN5qkj4klBce9HPG1Njuup4Sb5bljaT34lIyjw==}

  node-red-admin@4.1.9:
    resolution: {integrity: sha512-7tPT+RfFgWsWEe7zxsmRMA78MexUAHoN6Qf38OwKLJxohpRon6tty6HWtYdqJwpJaE52amCmuxYMveXI2Qic8w==}
    engines: {node: '>=18'}
    hasBin: true

  node-red@5.0.12:
    resolution: {integrity: sha512-bz352KK5nJ3NcQ1XmWdk54vzpz8LfsNXSXEn2gRzkZ92wXAUBXZk7rF3I+Yuvo7JP8nL0fl2jx9M7B3fFhQLSA==}
    engines: {node: '>=22.9'}
    hasBin: true

  node-watch@0.7.4:
    resolution: {integrity: sha512-RinNxoz4W1cep1b928fuFhvAQ5ag/+1UlMDV7rbyGthBIgsiEouS4kvRayvvboxii4m8eolKOIBo3OjDqbc+uQ==}
    engines: {node: '>=6'}

  nodemailer@11.4.4:
    resolution: {integrity: sha512-K0AgLu7qRq+5wZQT8q0BcecbU9DmVeim9y7Q6OgF3xpQSKOWIAxKce6wli2X91OUoP65r/vB7lJNebK1ww3pUQ==}
    engines: {node: '>=20.0.0'}

  nopt@5.0.0:
    resolution: {integrity: sha512-Tbj67rffqceeLpcRXrT7vKAN8CwfPeIBgM7E6iBkmKLV7bEMwpGgYLGv0jACUsECaa/vuxP0IjEont6umdMgtQ==}
    engines: {node: '>=6'}
    hasBin: true

  nopt@7.2.1:
    resolution: {integrity: sha512-taM24ViiimT/XntxbPyJQzCG+p4EKOpgD3mxFwW38mGjVUrfERQOeY4EDHjdnptttfHuHQXFx+lTP08Q+mLa/w==}
    engines: {node: ^14.17.0 || ^16.13.0 || >=18.0.0}
    hasBin: true

  nopt@8.1.0:
    resolution: {integrity: sha512-ieGu42u/Qsa4TFktmaKEwM6MQH0pOWnaB3htzh0JRtx84+Mebc0cbZYN5bC+6WTZ4+77xrL9Pn5m7CV6VIkV7A==}
    engines: {node: ^18.17.0 || >=20.5.0}
    hasBin: true

  normalize-path@3.0.0:
    resolution: {integrity: sha512-6eZs5Ls3WtCisHWp9S2GUy8dqkpGi4BVSz3GaqiE6ezub0512ESztXUwUB6C6IKbQkY2Pnb/mD4WYojCRwcwLA==}
    engines: {node: '>=0.10.0'}

  normalize-url@8.1.1:
    resolution: {integrity: sha512-JYc0DPlpGWB40kH5g07gGTrYuMqV653k3uBKY6uITPWds3M0ov3GaWGp9lbE3Bzngx8+XkfzgvASb9vk9JDFXQ==}
    engines: {node: '>=14.16'}

  npm@11.21.3:
    resolution: {integrity: sha512-5Cf+jE+XctbhH/zjOOqXC+ity7eec/Tkk4Ql38tf6w+1htp2wYPHmE4c1R1Es3DY227Ac14+SLrlYJwkBicbTg==}
    engines: {node: ^20.17.0 || >=22.9.0}
    hasBin: true
    bundledDependencies:
      - '@isaacs/string-locale-compare'
      - '@npmcli/arborist'
      - '@npmcli/config'
      - '@npmcli/fs'
      - '@npmcli/map-workspaces'
      - '@npmcli/metavuln-calculator'
      - '@npmcli/package-json'
      - '@npmcli/promise-spawn'
      - '@npmcli/redact'
      - '@npmcli/run-script'
      - '@sigstore/tuf'
      - abbrev
      - archy
      - cacache
      - chalk
      - ci-info
      - fastest-levenshtein
      - fs-minipass
      - glob
      - graceful-fs
      - hosted-git-info
      - ini
      - init-package-json
      - is-cidr
      - json-parse-even-better-errors
      - libnpmaccess
      - libnpmdiff
      - libnpmexec
      - libnpmfund
      - libnpmorg
      - libnpmpack
      - libnpmpublish
      - libnpmsearch
      - libnpmteam
      - libnpmversion
      - make-fetch-happen
      - minimatch
      - minipass
      - minipass-pipeline
      - ms
      - node-gyp
      - nopt
      - npm-audit-report
      - npm-install-checks
      - npm-package-arg
      - npm-pick-manifest
      - npm-profile
      - npm-registry-fetch
      - npm-user-validate
      - p-map
      - pacote
      - parse-conflict-json
      - proc-log
      - qrcode-terminal
      - read
      - semver
      - spdx-expression-parse
      - ssri
      - supports-color
      - tar
      - text-table
      - tiny-relative-date
      - treeverse
      - validate-npm-package-name
      - which

  nth-check@2.1.1:
    resolution: {integrity: sha512-lqjrjmaOoAnWfMmBPL+XNnynZh2+swxiX3WUE0s4yEHI6m+AwrK2UZOimIRl3X/4QctVqS8AiZjFqyOGrMXb/w==}

  number-allocator@1.0.14:
    resolution: {integrity: sha512-OrL44UTVAvkKdOdRQZIJpLkAdjXGTRda052sN4sO77bKEzYYqWKMBjQvrJFzqygI99gL6Z4u2xctPW1tB8ErvA==}

  nunjucks@3.2.5:
    resolution: {integrity: sha512-VdLtjCagwDbB+oefi2YJr66sEwMsYIsamnNivhg2W7ZsIYh2K4XHe/Og7RFJDORvZ7p6fZMuJ0XEz1hD8CwwMw==}
    hasBin: true
    peerDependencies:
      chokidar: ^3.3.0
    peerDependenciesMeta:
      chokidar:
        optional: true

  oauth2orize@1.12.0:
    resolution: {integrity: sha512-j4XtFDQUBsvUHPjUmvmNDUDMYed2MphMIJBhyxVVe8hGCjkuYnjIsW+D9qk8c5ciXRdnk6x6tEbiO6PLeOZdCQ==}
    engines: {node: '>= 0.4.0'}

  object-assign@4.1.1:
    resolution: {integrity: sha512-rJgTQnkUnH1sFw8yT6VSU3zD3sWmu6sZhIseY8VX+GRu3P6F7Fu+JNDoXfklElbLJSnc3FUQHVe4cU5hj+BcUg==}
    engines: {node: '>=0.10.0'}

  object-inspect@1.14.0:
    resolution: {integrity: sha512-IVgHNlp/jwQX271+Xzoq9LZNTWXxZK+cEOrGBOBxXNbn7fapnZ+Ts6TVMgNOuAezwG2wdtnMX97tTPK6VEnuOQ==}
    engines: {node: '>= 0.4'}

  object-is@1.1.6:
    resolution: {integrity: sha512-F8cZ+KfGlSGi09lJT7/Nd6KJZ9ygtvYC0/UYYLI9nmQKLMnydpB9yvbv9K1uSkEu7FU9vYPmVwLg328tX+ot3Q==}
    engines: {node: '>= 0.4'}

  object-keys@1.1.1:
    resolution: {integrity: sha512-NuAESUOUMrlIXOfHKzD6bpPu3tYt3xvjNdRIQ+FeT0lNb4K8WR70CaDxhuNguS2XG+GjkyMwOzsN5ZktImfhLA==}
    engines: {node: '>= 0.4'}

  object.assign@4.1.7:
    resolution: {integrity: sha512-nK28WOo+QIjBkDduTINE4JkF/UJJKyf2EJxvJKfblDpyg0Q+pkOHNTL0Qwy6NP6FhE/EnzV73BxxqcJaXY9anw==}
    engines: {node: '>= 0.4'}

  obug@3.0.0:
    resolution: {integrity: sha512-5vvB5+W7ePv+p3uqxi+RcW1XAzLW0/hxt3/4X4Lc4qHudzOhmBiBwOY6DRob4WnanAEGvNcLjF+KNOufrUoEQw==}
    engines: {node: '>=12.20.0'}

  ofetch@1.5.1:
    resolution: {integrity: sha512-2W4oUZlVaqAPAil6FUg/difl6YhqhUR7x2eZY4bQCko22UXg3hptq9KLQdqFClV+Wu85UX7hNtdGTngi/1BxcA==}

  ohash@2.0.12:
    resolution: {integrity: sha512-65S/5gk9YSsaRjcyf7Nfa6h/d3E8/1gslpXfI4W7Dxn/oap8IKRuNT5VXkLQ1YFKIEg4apRY4Pj6aiwFzrDdmw==}

  on-exit-leak-free@2.1.2:
    resolution: {integrity: sha512-0eJJY6hXLGf1udHwfNftBqH+g73EU4B504nZeKpz1sYRKafAghwxEJunB2O7rDZkL4PGfsMVnTXZ2EjibbqcsA==}
    engines: {node: '>=14.0.0'}

  on-finished@2.4.2:
    resolution: {integrity: sha512-ATWUv387i+nLD49EiDoOft5scf32Vsdz3ktrQJG9bi7jRFmaXTssvyvj1EmeKVVgvesbqUtvQQvaS2TpTukAZQ==}
    engines: {node: '>= 0.8'}

  on-headers@1.1.0:
    resolution: {integrity: sha512-737ZY3yNnXy37FHkQxPzt4UZ2UWPWiCZWLvFZ4fu5cueciegX0zGPnrlY6bwRg4FdQOe9YU8MkmJwGhoMybl8A==}
    engines: {node: '>= 0.8'}

  once@1.4.0:
    resolution: {integrity: sha512-lNaJgI+2Q5URQBkccEKHTQOPaXdUxnZZElQTZY0MFUAuaEqe1E+Nyvgdz/aIyNi6Z9MzO5dv1H8n58/GELp3+w==}

  onelogger@1.0.1:
    resolution: {integrity: sha512-CssDwyG8cnY8fGm9HJurr2LNScfn2u//hnxgivLMgTj+B/S2IspJbbxgFboaRJ+V0CPzi59wqTLuikMcXyVeaw==}
    engines: {node: '>=16.0.0'}

  open@11.0.4:
    resolution: {integrity: sha512-++Zlftm0kVLPmzC06t6epuWmcRMDbI4z5P3NNX979WA/k23+NtSOynEGzsVfZwguKw2mi5umVgnBlJQMwRz4Pg==}
    engines: {node: '>=20'}

  oss-client@2.5.1:
    resolution: {integrity: sha512-LSm191DdZm7E/jKhaGLBf/EjrA+6E+RjTjHjq8dvEtMb9hi4O1FWe6IwSncPHCwHXgmVOk3iHll87WqbNN4NXw==}
    engines: {node: '>= 16.0.0'}

  oss-interface@1.5.0:
    resolution: {integrity: sha512-NqVR42QclE/EosbfzKfrJ8OUPHsHt1T6dMoXnLz7lOtHcefMGgtaN70yRMMdhL0/bt1VF59jh+4lwdP3PrhHqg==}

  p-cancelable@4.0.1:
    resolution: {integrity: sha512-wBowNApzd45EIKdO1LaU+LrMBwAcjfPaYtVzV3lmfM3gf8Z4CHZsiIqlM8TZZ8okYvh5A1cP6gTfCRQtwUpaUg==}
    engines: {node: '>=14.16'}

  p-timeout@4.1.0:
    resolution: {integrity: sha512-+/wmHtzJuWii1sXn3HCuH/FTwGhrp4tmJTxSKJbfS+vkipci6osxXM5mY0jUiRzWKMTgUT8l7HFbeSwZAynqHw==}
    engines: {node: '>=10'}

  package-json-from-dist@1.0.1:
    resolution: {integrity: sha512-UEZIS3/by4OC8vL3P2dTXRETpebLI2NiI5vIrjaD/5UtrkFX/tNbwjTSRAGC/+7CAo2pIcBaRgWmcBBHcsaCIw==}

  pako@0.2.9:
    resolution: {integrity: sha512-NUcwaKxUxWrZLpDG+z/xZaCgQITkA/Dv4V/T6bw7VON6l1Xz/VnrBqrYjZQ12TamKHzITTfOEIYUj48y2KXImA==}

  parse5-htmlparser2-tree-adapter@7.1.0:
    resolution: {integrity: sha512-ruw5xyKs6lrpo9x9rCZqZZnIUntICjQAd0Wsmp396Ul9lN/h+ifgVV1x1gZHi8euej6wTfpqX8j+BFQxF0NS/g==}

  parse5-parser-stream@7.1.2:
    resolution: {integrity: sha512-JyeQc9iwFLn5TbvvqACIF/VXG6abODeB3Fwmv/TGdLk2LfbWkaySGY72at4+Ty7EkPZj854u4CrICqNk2qIbow==}

  parse5@7.3.0:
    resolution: {integrity: sha512-IInvU7fabl34qmi9gY8XOVxhYyMyuH2xUNpb2q8/Y+7552KlejkRvqvD19nMoUW/uQGGbqNpA6Tufu5FL5BZgw==}

  parseurl@1.3.3:
    resolution: {integrity: sha512-CiyeOxFT/JZyN5m0z9PfXw4SCBJ6Sygz1Dpl0wqjlhDEGGBP1GnsUVEL0p63hoG1fcj3fHynXi9NYO4nWOL+qQ==}
    engines: {node: '>= 0.8'}

  passport-http-bearer@1.0.1:
    resolution: {integrity: sha512-SELQM+dOTuMigr9yu8Wo4Fm3ciFfkMq5h/ZQ8ffi4ELgZrX1xh9PlglqZdcUZ1upzJD/whVyt+YWF62s3U6Ipw==}
    engines: {node: '>= 0.4.0'}

  passport-oauth2-client-password@0.1.2:
    resolution: {integrity: sha512-GHQH4UtaEZvCLulAxGKHYoSsPRoPRmGsdmaZtMh5nmz80yMLQbdMA9Bg2sp4/UW3PIxJH/143hVjPTiXaNngTQ==}
    engines: {node: '>= 0.4.0'}

  passport-strategy@1.0.0:
    resolution: {integrity: sha512-CB97UUvDKJde2V0KDWWB3lyf6PC3FaZP7YxZ2G8OAtn9p4HI9j9JLP9qjOGZFvyl8uwNT8qM+hGnz/n16NI7oA==}
    engines: {node: '>= 0.4.0'}

  passport@0.7.0:
    resolution: {integrity: sha512-cPLl+qZpSc+ireUvt+IzqbED1cHHkDoVYMo30jbJIdOOjQ1MQYZBPiNvmi8UM6lJuOpTPXJGZQk0DtC4y61MYQ==}
    engines: {node: '>= 0.4.0'}

  path-is-inside@1.0.2:
    resolution: {integrity: sha512-DUWJr3+ULp4zXmol/SZkFf3JGsS9/SIv+Y3Rt93/UjPpDpklB5f1er4O3POIbUuUJ3FXgqte2Q7SrU6zAqwk8w==}

  path-key@3.1.1:
    resolution: {integrity: sha512-ojmeN0qd+y0jszEtoY48r0Peq5dwMEkIlCOu6Q5f41lfkswXuKtYrhgoTpLnyIcHm24Uhqx+5Tqm2InSwLhE6Q==}
    engines: {node: '>=8'}

  path-parse@1.0.7:
    resolution: {integrity: sha512-LDJzPVEEEPR+y48z93A0Ed0yXb8pAByGWo/k5YYdYgpY2/2EsOsksJrq7lOHxryrVOn1ejG6oAp8ahvOIQD8sw==}

  path-scurry@1.11.1:
    resolution: {integrity: sha512-Xa4Nw17FS9ApQFJ9umLiJS4orGjm7ZzwUrwamcGQuHSzDyth9boKDaycYdDcZDuqYATXw4HFXgaqWTctW/v1HA==}
    engines: {node: '>=16 || 14 >=14.18'}

  path-scurry@4.1.9:
    resolution: {integrity: sha512-pJ4iNaYyn+CeGIeFbZHVjcttyA6N2KHCjLmSiJMrjGW5HsPRzuGVc0uakb3qtDiODmzxcK4S7i7V3+kLtbuTWw==}
    engines: {node: 20 || >=22}

  path-to-regexp@0.1.13:
    resolution: {integrity: sha512-A/AGNMFN3c8bOlvV9RreMdrv7jsmF9XIfDeCd87+I8RNg6s78BhJxMu69NEMHBSJFxKidViTEdruRwEk/WIKqA==}

  path-to-regexp@1.9.0:
    resolution: {integrity: sha512-xIp7/apCFJuUHdDLWe8O1HIkb0kQrOMb/0u6FXQjemHn/ii5LrIzU6bdECnsiTF/GjZkMEKg1xdiZwNqDYlZ6g==}

  path-to-regexp@3.3.0:
    resolution: {integrity: sha512-qyCH421YQPS2WFDxDjftfc1ZR5WKQzVzqsp4n9M2kQhVOo/ByahFoUNJfl58kOcEGfQ//7weFTDhm+ss8Ecxgw==}

  path-to-regexp@6.3.0:
    resolution: {integrity: sha512-Yhpw4T9C6hPpgPeA28us07OJeqZ5EzQTkbfwuhsUg0c237RomFoETJgmp2sa3F/41gfLE6G5cqcYwznmeEeOlQ==}

  path-to-regexp@8.4.2:
    resolution: {integrity: sha512-qRcuIdP69NPm4qbACK+aDogI5CBDMi1jKe0ry5rSQJz8JVLsC7jV8XpiJjGRLLol3N+R5ihGYcrPLTno6pAdBA==}

  path-type@4.0.0:
    resolution: {integrity: sha512-gDKb8aZMDeD/tZWs9P6+q0J9Mwkdl6xMV8TjnGP3qJVJ06bdMgkbBlLU8IdfOsIsFz2BW1rNVT3XuNEl8zPAvw==}
    engines: {node: '>=8'}

  pathe@2.0.3:
    resolution: {integrity: sha512-WUjGcAqP1gQacoQe+OBJsFA7Ld4DyXuUIjZ5cc75cLHvJ7dtNsTugphxIADwspS+AraAUePCKrSVtPLFj/F88w==}

  pause-stream@0.0.11:
    resolution: {integrity: sha512-e3FBlXLmN/D1S+zHzanP4E/4Z60oFAa3O051qt1pxa7DEJWKAyil6upYVXCWadEnuoqa4Pkc9oUx9zsxYeRv8A==}

  pause@0.0.1:
    resolution: {integrity: sha512-KG8UEiEVkR3wGEb4m5yZkVCzigAD+cVEJck2CzYZO37ZGJfctvVptVO192MwrtPhzONn6go8ylnOdMhKqi4nfg==}

  peek-stream@1.1.3:
    resolution: {integrity: sha512-FhJ+YbOSBb9/rIl2ZeE/QHEsWn7PqNYt8ARAY3kIgNGOk13g9FGyIY6JIl/xB/3TFRVoTv5as0l11weORrTekA==}

  perfect-debounce@2.1.0:
    resolution: {integrity: sha512-LjgdTytVFXeUgtHZr9WYViYSM/g8MkcTPYDlPa3cDqMirHjKiSZPYd6DoL7pK8AJQr+uWkQvCjHNdiMqsrJs+g==}

  performance-ms@1.1.0:
    resolution: {integrity: sha512-27yI2vaAnCCqIUJx2nijADXNfY9OA5EFIDZavL0ZlMEujnfE6lSs18ENeR2rwYTA1sCLnEci0o6kZi8ekfXT1w==}
    engines: {node: '>= 14.0.0'}

  performance-now@2.1.0:
    resolution: {integrity: sha512-7EAHlyLHI56VEIdK57uwHdHKIaAGbnXPiw0yWbarQZOKaKpvUIgW0jWRVLiatnM+XXlSwsanIBH/hzGMJulMow==}

  picocolors@1.1.1:
    resolution: {integrity: sha512-xceH2snhtb5M9liqDsmEw56le376mTZkEX/jEb/RxNFyegNul7eNslCXP9FDj/Lcu0X8KEyMceP2ntpaHrDEVA==}

  picomatch@2.3.2:
    resolution: {integrity: sha512-V7+vQEJ06Z+c5tSye8S+nHUfI51xoXIXjHQ99cQtKUkQqqO1kO/KCJUfZXuB47h/YBlDhah2H3hdUGXn8ie0oA==}
    engines: {node: '>=8.6'}

  picomatch@4.0.7:
    resolution: {integrity: sha512-qcJu88Q2IWqJsDD529JKMdwGm/dvInW4HvQnRwiH9JtihJvzGOscDtHE3x1pBKeUOTysQ8kVmLnJ2kJu7yhcGA==}
    engines: {node: '>=12'}

  pidusage@4.1.0:
    resolution: {integrity: sha512-0hHaTY71M63oQQw1F41jvSIbHZQ+qnhUGGtctVsKgw4rO3p6ECUEC7Fry3c8RzuZeMugtLttg+bAEb9lmliGyw==}
    engines: {node: '>=18'}

  pify@3.0.0:
    resolution: {integrity: sha512-C3FsVNH1udSEX48gGX1xfvwTWfsYWj5U+8/uK15BGzIGrKoUpghX8hWZwa/OFnakBiiVNmBvemTJR5mcy7iPcg==}
    engines: {node: '>=4'}

  pino-abstract-transport@1.2.0:
    resolution: {integrity: sha512-Guhh8EZfPCfH+PMXAb6rKOjGQEoy0xlAIn+irODG5kgfYV+BQ0rGYYWTIel3P5mmyXqkYkPmdIkywsn6QKUR1Q==}

  pino-abstract-transport@2.0.0:
    resolution: {integrity: sha512-F63x5tizV6WCh4R6RHyi2Ml+M70DNRXt/+HANowMflpgGFMAym/VKm6G7ZOQRjqN7XbGxK1Lg9t6ZrtzOaivMw==}

  pino-std-serializers@7.1.0:
    resolution: {integrity: sha512-BndPH67/JxGExRgiX1dX0w1FvZck5Wa4aal9198SrRhZjH3GxKQUKIBnYJTdj2HDN3UQAS06HlfcSbQj2OHmaw==}

  pino@9.14.0:
    resolution: {integrity: sha512-8OEwKp5juEvb/MjpIc4hjqfgCNysrS94RIOMXYvpYCdm/jglrKEiAYmiumbmGhCvs+IcInsphYDFwqrjr7398w==}
    hasBin: true

  piscina@5.4.0:
    resolution: {integrity: sha512-1CVhhataj2SN7dZ+PNzZg1ywuv+Rg36OIBdoXj3egXOaV88w761lP5XCJkRhGkSoSRh4CMajYNqPIVyOcPFDhA==}
    engines: {node: '>=20.x'}

  pkce-challenge@5.0.2:
    resolution: {integrity: sha512-vCc54+qyIfKC5e2UN28AZKElwqjLINgiIV3RKI8pDu93TjaAJoB3QrgMzEBouy8yOKsXVXdAinO1QArJf9x5WA==}
    engines: {node: '>=16.20.0'}

  pkg-types@1.3.1:
    resolution: {integrity: sha512-/Jm5M4RvtBFVkKWRu2BLUTNP8/M2a+UwuAX+ae4770q1qVGtfjG+WTCupoZixokjmHiry8uI+dlY8KXYV5HVVQ==}

  pkg-types@2.4.0:
    resolution: {integrity: sha512-07Fys7iVx0X6TcviMOgogM1Lk33ZyqOezMnU79S+kffWqwolG/5W9V8EgQSeYCIfFTYVgssRbnH630Oa2+soBA==}

  please-upgrade-node@3.2.0:
    resolution: {integrity: sha512-gQR3WpIgNIKwBMVLkpMUeR3e1/E1y42bqDQZfql+kDeXd8COYfM8PQA4X6y7a8u9Ua9FHmsrrmirW2vHs45hWg==}

  pluralize@7.0.0:
    resolution: {integrity: sha512-ARhBOdzS3e41FbkW/XWrTEtukqqLoK5+Z/4UeDaLuSW+39JPeFgs4gCGqsrJHVZX0fUrx//4OF0K1CUGwlIFow==}
    engines: {node: '>=4'}

  pluralize@8.0.0:
    resolution: {integrity: sha512-Nc3IT5yHzflTfbjgqWcCPpo7DaKy4FnpB0l/zCAW0Tc7jxAiuqSxHasntB3D7887LSrA93kDJ9IXovxJYxyLCA==}
    engines: {node: '>=4'}

  pm2-deploy@1.0.2:
    resolution: {integrity: sha512-YJx6RXKrVrWaphEYf++EdOOx9EH18vM8RSZN/P1Y+NokTKqYAca/ejXwVLyiEpNju4HPZEk3Y2uZouwMqUlcgg==}
    engines: {node: '>=4.0.0'}

  pm2@7.1.5:
    resolution: {integrity: sha512-Sbr4rxAhYBcxFK0iJvJww5IoT/KxsQpmjyT26DQ/xP77kr9sZnPE+hrnpSMzh044Ss5F7+xYg78ilxMihN9HlA==}
    engines: {node: '>=18.0.0'}
    hasBin: true

  possible-typed-array-names@1.1.0:
    resolution: {integrity: sha512-/+5VFTchJDoVj3bhoqi6UeymcD00DAwb1nJwamzPvHEszJ4FpF6SNNbUbOS8yI56qHzdV8eK0qEfOSiodkTdxg==}
    engines: {node: '>= 0.4'}

  postcss@8.5.36:
    resolution: {integrity: sha512-xtTdWMq3idgw8JrA8BxOhKgOaF+KNN+1AU8lllOL9IitCaFOmlvTNB1UEqiFQVIUU9jZy6M5A75YDrA3HpOIyg==}
    engines: {node: ^10 || ^12 || >=14}

  powershell-utils@0.2.1:
    resolution: {integrity: sha512-C+y9x90UElAddDZmV4qOx9W53B61PO7cIqWz2dQsWlwswuq4mr8NEwytdGKboYbQlGZ3awrkTeNvcZiZNHnQ8A==}
    engines: {node: '>=20'}

  pretty-bytes@7.2.0:
    resolution: {integrity: sha512-T2kroepGB5DRVbkN/nOpW03+VRWqdtJhZNuCW3wYk3chdPjgi4GcTBOaxWfHq1MIM0ypidxsSWbQaAiRpxnXmg==}
    engines: {node: '>=20'}

  process-nextick-args@2.0.1:
    resolution: {integrity: sha512-3ouUOpQhtgrbOa17J7+uxOTpITYWaGP7/AhoR3+A+/1e9skrzelGi/dXzEYyvbxubEF6Wn2ypscTKiKJFFn1ag==}

  process-warning@1.0.0:
    resolution: {integrity: sha512-du4wfLyj4yCZq1VupnVSZmRsPJsNuxoDQFdCFHLaYiEbFBD7QE0a+I4D7hOxrVnh78QE/YipFAj9lXHiXocV+Q==}

  process-warning@5.1.1:
    resolution: {integrity: sha512-oCkNVj4OKnKEcocVBcDfiIugN1/cE6rgfT3nCtzeqZPA8+rIxMaQ0xXzIkGP8Gj2qUaP1UR7uhJ1VD8lUCpzCg==}

  process@0.11.10:
    resolution: {integrity: sha512-cdGef/drWFoydD1JsMzuFf8100nZl+GT+yacc2bEced5f9Rjk4z+WtFUTBu9PhOi9j/jfmBPu0mMEY4wIdAF8A==}
    engines: {node: '>= 0.6.0'}

  proto-list@1.2.4:
    resolution: {integrity: sha512-vtK/94akxsTMhe0/cbfpR+syPuszcuwhqVjJq26CuNDgFGj682oRBXOP5MJpv2r7JtE8MsiepGIqvvOTBwn2vA==}

  proxy-addr@2.0.8:
    resolution: {integrity: sha512-5nnx0yGyVUcY6t9RnWcARWtwT9F1D8O9rt08htPvnd49W1IgZtmLkhu9WfMzQj1cFxjHIO6connUNVW5k7AVyQ==}
    engines: {node: '>= 0.10'}

  proxy-from-env@2.1.0:
    resolution: {integrity: sha512-cJ+oHTW1VAEa8cJslgmUZrc+sjRKgAKl3Zyse6+PV38hZe/V6Z14TbCuXcan9F9ghlz4QrFr2c92TNF82UkYHA==}
    engines: {node: '>=10'}

  pseudomap@1.0.2:
    resolution: {integrity: sha512-b/YwNhb8lk1Zz2+bXXpS/LK9OisiZZ1SNsSLxN1x2OXVEhW2Ckr/7mWE5vrC1ZTiJlD9g19jWszTmJsB+oEpFQ==}

  pump@2.0.1:
    resolution: {integrity: sha512-ruPMNRkN3MHP1cWJc9OWr+T/xDP0jhXYCLfJcBuX54hhfIBnaQmAUMfDcG4DM5UMWByBbJY69QSphm3jtDKIkA==}

  pumpify@1.5.1:
    resolution: {integrity: sha512-oClZI37HvuUJJxSKKrC17bZ9Cu0ZYhEAGPsPUy9KlMUmv9dKX2o77RUmq7f3XjIxbwyGwYzbzQ1L2Ks8sIradQ==}

  punycode.js@2.3.1:
    resolution: {integrity: sha512-uxFIHU0YlHYhDQtV4R9J6a52SLx28BCjT+4ieh7IGbgwVJWO+km431c4yRlREUAsAmt/uMjQUyQHNEPf0M39CA==}
    engines: {node: '>=6'}

  qs@6.16.3:
    resolution: {integrity: sha512-sW09qAaIaVrB8p5tTWxx32sY5b0gZnF2tMBX/vwlv4iv5lvri8GnpYWKRKunDgrOF0YgjFZOPvUh8/QMmYhoww==}
    engines: {node: '>=0.6'}

  qs@6.17.2:
    resolution: {integrity: sha512-bvpC1/FAyCs9N4zOou5SfKHfyzEnDadNuspMmBKFU7enxU6Mx2DMtDhXavBs2G3SC1SpyDhJkOk5InIIMMEksw==}
    engines: {node: '>=0.6'}

  queue-microtask@1.2.3:
    resolution: {integrity: sha512-NuaNSa6flKT5JaSYQzJok04JzTL1CA6aGhv5rfLW3PgqA+M2ChpZQnAC8h8i4ZFkBS8X5RqkDBHA7r4hej3K9A==}

  quick-format-unescaped@4.0.4:
    resolution: {integrity: sha512-tYC1Q1hgyRuHgloV/YXs2w15unPVh8qfu/qCTfhTYamaw7fyhumKa2yGpdSo87vY32rIclj+4fWYQXUMs9EHvg==}

  quick-lru@5.1.1:
    resolution: {integrity: sha512-WuyALRjWPDGtt/wzJiadO5AXY+8hZ80hVpe6MyivgraREW751X3SbhRvG3eLKOYN+8VEvqLcf3wdnt44Z4S4SA==}
    engines: {node: '>=10'}

  radix3@1.1.2:
    resolution: {integrity: sha512-b484I/7b8rDEdSDKckSSBA8knMpcdsXudlE/LNL639wFoHKwLbEkQFZHWEYwDC0wa0FKUcCY+GAF73Z7wxNVFA==}

  random-bytes@1.0.0:
    resolution: {integrity: sha512-iv7LhNVO047HzYR3InF6pUcUsPQiHTM1Qal51DcGSuZFBil1aBBWG5eHPNek7bvILMaYJ/8RU1e8w1AMdHmLQQ==}
    engines: {node: '>= 0.8'}

  range-parser@1.2.0:
    resolution: {integrity: sha512-kA5WQoNVo4t9lNx2kQNFCxKeBl5IbbSNBl1M/tLkw9WCn+hxNBAW5Qh8gdhs63CJnhjJ2zQWFoqPJP2sK1AV5A==}
    engines: {node: '>= 0.6'}

  range-parser@1.2.1:
    resolution: {integrity: sha512-Hrgsx+orqoygnmhFbKaHE6c296J+HTAQXoxEF6gNupROmmGJRoyzfG3ccAveqCBrwr/2yxQ5BVd/GTl5agOwSg==}
    engines: {node: '>= 0.6'}

  range-parser@1.3.0:
    resolution: {integrity: sha512-hek2mFQpPuI4E1BBKrSto+BU3e3x4xuarsbiwr3+lf7p44juvFMV0XFWQAP3xUyqXA4RrXLIoaSUGbSt056ZMw==}
    engines: {node: '>= 0.6'}

  raw-body@2.5.3:
    resolution: {integrity: sha512-s4VSOf6yN0rvbRZGxs8Om5CWj6seneMwK3oDb4lWDH0UPhWcxwOWw5+qk24bxq87szX1ydrwylIOp2uG1ojUpA==}
    engines: {node: '>= 0.8'}

  raw-body@3.0.0:
    resolution: {integrity: sha512-RmkhL8CAyCRPXCE28MMH0z2PNWQBNk2Q09ZdxM9IOOXwxwZbN+qbWaatPkdkWIKL2ZVDImrN/pK5HTRz2PcS4g==}
    engines: {node: '>= 0.8'}

  raw-body@3.0.2:
    resolution: {integrity: sha512-K5zQjDllxWkf7Z5xJdV0/B0WTNqx6vxG70zJE4N0kBs4LovmEYWJzQGxC9bS9RAKu3bgM40lrd5zoLJ12MQ5BA==}
    engines: {node: '>= 0.10'}

  rc9@3.1.0:
    resolution: {integrity: sha512-ufjkNVzbRHKcCOmTahZkmVsyc3W+MSk3jY03m+a7tGHkIsdVMG9l10/3HvFbWkkKzY5VFp3pkRsIo/UYgmFL7Q==}

  rc@1.2.8:
    resolution: {integrity: sha512-y3bGgqKj3QBdxLbLkomlohkvsA8gdAiUQlSBJnBhfn+BPxg4bc62d8TcBW15wavDfgexCgccckhcZvywyQYPOw==}
    hasBin: true

  read-env-value@1.1.0:
    resolution: {integrity: sha512-qxnfBEB28e6+x/urTVkx6nHfOOJe4sXm+zKlrQNgqvixvFkwZST7Puzq5OgdUd6mBu5Fm3eKOits67j+G4YzjQ==}
    engines: {node: '>= 20.0.0'}

  read@3.0.1:
    resolution: {integrity: sha512-SLBrDU/Srs/9EoWhU5GdbAoxG1GzpQHo/6qiGItaoLJ1thmYpcNIM1qISEUvyHBzfGlWIyd6p2DNi1oV1VmAuw==}
    engines: {node: ^14.17.0 || ^16.13.0 || >=18.0.0}

  readable-stream@2.3.8:
    resolution: {integrity: sha512-8p0AUk4XODgIewSi0l8Epjs+EVnWiK7NoDIEGU0HhE7+ZyY8D1IMY7odu5lRrFXGg71L15KG8QrPmum45RTtdA==}

  readable-stream@3.6.2:
    resolution: {integrity: sha512-9u/sniCrY3D5WdsERHzHE4G2YCXqoG5FTHUiCC4SIbr6XcLZBY05ya9EKjYek9O5xOAwjGq+1JdGBAS7Q9ScoA==}
    engines: {node: '>= 6'}

  readable-stream@4.8.0:
    resolution: {integrity: sha512-2jhTTU3Eilp/2DMT71gbcoqC35eQHasMJH0RHkYxwlxIv3+FR6Y5xAFZIwEGLxKkjZYEFlsiMNIdwUqjK2lLHQ==}
    engines: {node: ^12.22.0 || ^14.17.0 || >=16.0.0}

  readdir-glob@3.0.1:
    resolution: {integrity: sha512-6UdiqL7idIzoG025g8bcAzldybObz+kfxfIN2lqHzUx9rw+47udkHvI7Cok3hoDhJpqeloIBr+zpzUW9Prkn0w==}
    engines: {node: '>=18'}

  readdirp@3.6.0:
    resolution: {integrity: sha512-hOS089on8RduqdbhvQ5Z37A0ESjsqz6qnRcffsMU3495FuTdqSm+7bhJ29JvIOsBDEEnan5DPu9t3To9VRlMzA==}
    engines: {node: '>=8.10.0'}

  readdirp@5.1.1:
    resolution: {integrity: sha512-Kko+Y5XQ6fM+Ce3dq3m9YGxnacYZYl9cA1wZjaF3Vbry2L3i1qVg8+CAgNPsXRArPMUMCaOR7oa9Nqntc43JKA==}
    engines: {node: '>= 20.19.0'}

  ready-callback@4.0.0:
    resolution: {integrity: sha512-4jkycmNcRk642rVKdYlqToVKoZ67TPWrOGCyvWYi074ZJli6J3cqr7L/IFtxqOrafrp05DReGzno6l/F7By7Dg==}
    engines: {node: '>=16.0.0'}

  real-require@0.2.0:
    resolution: {integrity: sha512-57frrGM/OCTLqLOAh0mhVA9VBMHd+9U7Zb2THMGdBUoZVOtGbJzjxsYGDJ3A9AYYCP4hn6y1TVbaOfzWtm5GFg==}
    engines: {node: '>= 12.13.0'}

  reflect-metadata@0.1.14:
    resolution: {integrity: sha512-ZhYeb6nRaXCfhnndflDK8qI6ZQ/YcWZCISRAWICW9XYqMUwjZM9Z0DveWX/ABN01oxSHwVxKQmxeYZSsm0jh5A==}

  reflect-metadata@0.2.2:
    resolution: {integrity: sha512-urBwgfrvVP/eAyXx4hluJivBKzuEbSQs9rKWCrCkbSxNv8mxPcUZKeuoF3Uy4mJl3Lwprp6yy5/39VWigZ4K6Q==}

  regexp.prototype.flags@1.5.4:
    resolution: {integrity: sha512-dYqgNSZbDwkaJ2ceRd9ojCGjBq+mOm9LmtXnAnEGyHhN/5R7iDW2TRw3h+o/jCFxus3P2LfWIIiwowAjANm7IA==}
    engines: {node: '>= 0.4'}

  registry-auth-token@3.3.2:
    resolution: {integrity: sha512-JL39c60XlzCVgNrO+qq68FoNb56w/m7JYvGR2jT5iR1xBrUA3Mfx5Twk5rqTThPmQKMWydGmq8oFtDlxfrmxnQ==}

  registry-url@3.1.0:
    resolution: {integrity: sha512-ZbgR5aZEdf4UKZVBPYIgaglBmSF2Hi94s2PcIHhRGFjKYu+chjJdYfHn4rt3hB6eCKLJ8giVIIfgMa1ehDfZKA==}
    engines: {node: '>=0.10.0'}

  require-directory@2.1.1:
    resolution: {integrity: sha512-fGxEI7+wsG9xrvdjsrlmL22OMTTiHRwAMroiEeMgq8gzoLC/PQr7RsRDSTLUg/bZAZtF+TVIkHc6/4RIKrui+Q==}
    engines: {node: '>=0.10.0'}

  require-from-string@2.0.2:
    resolution: {integrity: sha512-Xf0nWe6RseziFMu+Ap9biiUbmplq6S9/p+7w7YXP/JBHhrUDDUhwa+vANyubuqfZWTveU//DYVGsDG7RKL/vEw==}
    engines: {node: '>=0.10.0'}

  resolve-alpn@1.2.1:
    resolution: {integrity: sha512-0a1F4l73/ZFZOakJnQ3FvkJ2+gSTQWz/r2KE5OdDY0TxPm5h4GkqkWWfM47T7HsbnOtcJVEF4epCVy6u7Q3K+g==}

  resolve@1.22.14:
    resolution: {integrity: sha512-1ZjYvR9sbkiwC5+9QHetqW5HmA2pHRMaoupD01t2HlYnV/vydC2zPwLixhsMieSWVZt0JJRg5LVIk0Ow1D/TrA==}
    engines: {node: '>= 0.4'}
    hasBin: true

  responselike@4.0.2:
    resolution: {integrity: sha512-cGk8IbWEAnaCpdAt1BHzJ3Ahz5ewDJa0KseTsE3qIRMJ3C698W8psM7byCeWVpd/Ha7FUYzuRVzXoKoM6nRUbA==}
    engines: {node: '>=20'}

  reusify@1.1.0:
    resolution: {integrity: sha512-g6QUff04oZpHs0eG5p83rFLhHeV00ug/Yf9nZM6fLeUrPguBTkTQOdpAWWspMh55TZfVQDPaN3NQJfbVRAxdIw==}
    engines: {iojs: '>=1.0.0', node: '>=0.10.0'}

  rfdc@1.4.1:
    resolution: {integrity: sha512-q1b3N5QkRUWUl7iyylaaj3kOpIT0N2i9MqIEQXP73GVsN9cw3fdx8X63cEmWhJGi2PPCF23Ijp7ktmd39rawIA==}

  rndm@1.2.0:
    resolution: {integrity: sha512-fJhQQI5tLrQvYIYFpOnFinzv9dwmR7hRnUz1XqP3OJ1jIweTNOd6aTO4jwQSgcBSFUB+/KHJxuGneime+FdzOw==}

  rolldown@1.6.0:
    resolution: {integrity: sha512-H0C5vEUKNnSf+RE2ZAx4VHMOX8taWVXwTaQTXVvluKxJyew/IBeyK+WzAIobk4CkV7RGkxb43SVnggpsk4O3MQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true

  rollup-plugin-visualizer@7.3.0:
    resolution: {integrity: sha512-m0NuTHu7vRzNVEQexWaj8BqXNBl9Jhj2OGbD7zW5qfXzxMAEUH/nlyIjcpfwchk3gbD1dTBq0Z18AjTWm9Feow==}
    engines: {node: '>=22'}
    hasBin: true
    peerDependencies:
      rolldown: 1.x || ^1.0.0-beta || ^1.0.0-rc
      rollup: 2.x || 3.x || 4.x
    peerDependenciesMeta:
      rolldown:
        optional: true
      rollup:
        optional: true

  rollup@4.71.1:
    resolution: {integrity: sha512-5Wu/klxqKQmw8Nm0fihfD8bLQjvHMxaqp1sfJlfWg1mMkKpHcvxeBte2r3Jl1H9Dedm+BheVRtF6Arfsy0+0AQ==}
    engines: {node: '>=18.0.0', npm: '>=8.0.0'}
    hasBin: true

  router@2.3.0:
    resolution: {integrity: sha512-bpowRfGjEPe8t9R6fJIzhwmyCGAXwKvxBUsgJm+bJukwdcWmUXbMo7p22w7aYmQBPQTUMNqMV39YX0kMou3z8w==}
    engines: {node: '>= 18'}

  run-applescript@7.1.0:
    resolution: {integrity: sha512-DPe5pVFaAsinSaV6QjQ6gdiedWDcRCbUuiQfQa2wmWV7+xC9bGulGI8+TdRmoFkAPaBXk8CrAbnlY2ISniJ47Q==}
    engines: {node: '>=18'}

  run-parallel@1.2.0:
    resolution: {integrity: sha512-5l4VyZR86LZ/lDxZTR6jqL8AFE2S0IFLMP26AbjsLVADxHdhB/c0GUsH+y39UfCi3dzz8OlQuPmnaJOMoDHQBA==}

  run-series@1.1.9:
    resolution: {integrity: sha512-Arc4hUN896vjkqCYrUXquBFtRZdv1PfLbTYP71efP6butxyQ0kWpiNJyAgsxscmQg1cqvHY32/UCBzXedTpU2g==}

  safe-buffer@5.1.2:
    resolution: {integrity: sha512-Gd2UZBJDkXlY7GbJxfsE8/nvKkUEU1G38c1siN6QP6a9PT9MmHB8GnpscSmMJSoF8LOIrt8ud/wPtojys4G6+g==}

  safe-buffer@5.2.1:
    resolution: {integrity: sha512-rp3So07KcdmmKbGvgaNxQSJr7bGVSVk5S9Eq1F+ppbRo70+YeaDxkw5Dd8NPN+GD6bjnYm2VuPuCXmpuYvmCXQ==}

  safe-compare@1.1.4:
    resolution: {integrity: sha512-b9wZ986HHCo/HbKrRpBJb2kqXMK9CEWIE1egeEvZsYn69ay3kdfl9nG3RyOcR+jInTDf7a86WQ1d4VJX7goSSQ==}

  safe-regex-test@1.1.0:
    resolution: {integrity: sha512-x/+Cz4YrimQxQccJf5mKEbIa1NzeCRNI5Ecl/ekmlYaampdNLPalVyIcCZNNH3MvmqBugV5TMYZXv0ljslUlaw==}
    engines: {node: '>= 0.4'}

  safe-stable-stringify@2.5.0:
    resolution: {integrity: sha512-b3rppTKm9T+PsVCBEOUR46GWI7fdOs00VKZ1+9c1EWDaDMvjQc6tUwuFyIprgGgTcWoVHSKrU8H31ZHA2e0RHA==}
    engines: {node: '>=10'}

  safe-timers@1.1.0:
    resolution: {integrity: sha512-9aqY+v5eMvmRaluUEtdRThV1EjlSElzO7HuCj0sTW9xvp++8iJ9t/RWGNWV6/WHcUJLHpyT2SNf/apoKTU2EpA==}

  safer-buffer@2.1.2:
    resolution: {integrity: sha512-YZo3K82SD7Riyi0E1EQPojLz7kpepnSQI9IyPbHHg1XXXevb5dJI7tpyN2ADxGcQbHG7vcyRHk0cbwqcQriUtg==}

  sandwich-stream@2.0.2:
    resolution: {integrity: sha512-jLYV0DORrzY3xaz/S9ydJL6Iz7essZeAfnAavsJ+zsJGZ1MOnsS52yRjU3uF3pJa/lla7+wisp//fxOwOH8SKQ==}
    engines: {node: '>= 0.10'}

  sanitize-filename@1.6.4:
    resolution: {integrity: sha512-9ZyI08PsvdQl2r/bBIGubpVdR3RR9sY6RDiWFPreA21C/EFlQhmgo20UZlNjZMMZNubusLhAQozkA0Od5J21Eg==}

  sax@2.0.3:
    resolution: {integrity: sha512-Bi2UcNPJCI8LNYUGJ2g/oEOxNuG9uuiG5HWmtMLC4FdsPXBo52TDNwOzvB7CL3N/GBtkRVj8w7vd2GVqB6D18A==}
    engines: {node: '>=22'}

  scule@1.3.0:
    resolution: {integrity: sha512-6FtHJEvt+pVMIB9IBY+IcCJ6Z5f1iQnytgyfKMhDKgmzYG+TeH/wx1y3l27rshSbLiSanrR9ffZDrEsmjlQF2g==}

  sdk-base@3.6.0:
    resolution: {integrity: sha512-jxHUIrRLlAoRFRwiXKhOGjd6BeFWO/jz7tv+E7lbMSef6F9jzFN2Sv3hLW58oDDKscKaBGG6vQdkbXn7isE7fw==}

  sdk-base@4.2.1:
    resolution: {integrity: sha512-B33iy/AkIpLyxexn/5v+8jmYHCyUaJizEQcmhvMY+SoiXViY1FEULbQibQH/EcOfzPwJqJ5UDeXyUJGO47Sq3g==}

  sdk-base@5.0.1:
    resolution: {integrity: sha512-tmhQlORNTTO0204xafKM6rzIWX4B2BtLMN7TJ/jd9mlIo+wf5mRIBPUDBFIqbqzoK9WNerSOwh9KdgTRgjyJ3Q==}
    engines: {node: '>= 18.19.0'}

  semver-compare@1.0.0:
    resolution: {integrity: sha512-YM3/ITh2MJ5MtzaM429anh+x2jiLVjqILF4m4oyQB18W7Ggea7BfqdH/wGMK7dDiMghv/6WG7znWMwUDzJiXow==}

  semver@7.8.5:
    resolution: {integrity: sha512-Y7/KDsb8LjooZpwaqGyulO6DQlksgCncchHGk+sZIY4SBvUocMBEFH5Ur1fI4dV+Jvl0w6cjvucaIi40puRioA==}
    engines: {node: '>=10'}
    hasBin: true

  semver@7.8.6:
    resolution: {integrity: sha512-9lpSSU4Mly3mrtruwLs1eLK6+gzbzqeBFwRNjIjE+9LuDpWdYctrQlQ3ej1Ilgi7gknpsTRnPoLP8DpCHqHIJw==}
    engines: {node: '>=10'}
    hasBin: true

  send@0.19.2:
    resolution: {integrity: sha512-VMbMxbDeehAxpOtWJXlcUS5E8iXh6QmN+BkRX1GARS3wRaXEEgzCcB10gTQazO42tpNIya8xIyNx8fll1OFPrg==}
    engines: {node: '>= 0.8.0'}

  send@1.2.1:
    resolution: {integrity: sha512-1gnZf7DFcoIcajTjTwjwuDjzuz4PPcY2StKPlsGAQ1+YH20IRVrBaXSWmdjowTJ6u8Rc01PoYOGHXfP1mYcZNQ==}
    engines: {node: '>= 18'}

  sendmessage@3.0.2:
    resolution: {integrity: sha512-nQWHp6obvkK9/ExmY8hjqzVPgcgAh1ZRgetV8bPcmXgQl6ujJVwWPeAfkk0aB+PKi4v4GY59Jxa0+c1qwXsrRw==}
    engines: {node: '>= 18.19.0'}

  serialize-javascript@7.1.7:
    resolution: {integrity: sha512-1UgUFZEUwMlyfcBUsxdfjTLgmoOP0WRIdmcMUbolVmy/SuL85kt1KUaz2TepFLrG+May/bOCEae8Cm8zq4RtAQ==}
    engines: {node: '>=20.0.0'}

  serialize-json@1.0.3:
    resolution: {integrity: sha512-TJvXOXSUEH4Lh2FNy1mYzNkUyBG7Ti5fRKGAbcpaDX3mLq23aT/5unC+cIFc5JTDi4/BHTaYLhynrboCCYrFaQ==}
    engines: {node: '>= 4.0.0'}

  serve-handler@6.1.7:
    resolution: {integrity: sha512-CinAq1xWb0vR3twAv9evEU8cNWkXCb9kd5ePAHUKJBkOsUpR1wt/CvGdeca7vqumL1U5cSaeVQ6zZMxiJ3yWsg==}

  serve-placeholder@2.0.2:
    resolution: {integrity: sha512-/TMG8SboeiQbZJWRlfTCqMs2DD3SZgWp0kDQePz9yUuCnDfDh/92gf7/PxGhzXTKBIPASIHxFcZndoNbp6QOLQ==}

  serve-static@1.16.3:
    resolution: {integrity: sha512-x0RTqQel6g5SY7Lg6ZreMmsOzncHFU7nhnRWkKgWuMTu5NN0DR5oruckMqRvacAN9d5w6ARnRBXl9xhDCgfMeA==}
    engines: {node: '>= 0.8.0'}

  serve-static@2.2.1:
    resolution: {integrity: sha512-xRXBn0pPqQTVQiC8wyQrKs2MOlX24zQ0POGaj0kultvoOCstBQM5yvOhAVSUwOMjQtTvsPWoNCHfPGwaaQJhTw==}
    engines: {node: '>= 18'}

  serve@14.2.8:
    resolution: {integrity: sha512-7or7YqR3zXwHhiBGj40l9yODyQY146O+hXKaEAfQYQkcvHtMDdX95K96xr50qL9EjXScyYVJb1NIgVE8F0i5cA==}
    engines: {node: '>= 14'}
    hasBin: true

  server-destroy@1.0.1:
    resolution: {integrity: sha512-rb+9B5YBIEzYcD6x2VKidaa+cqYBJQKnU4oe4E3ANwRRN56yk/ua1YCJT1n21NTS8w6CcOclAKNP3PhdCXKYtQ==}

  set-function-length@1.2.2:
    resolution: {integrity: sha512-pgRc4hJ4/sNjWCSS9AmnS40x3bNMDTknHgL5UaMBTMyJnU90EgWh1Rz+MC9eFu4BuN/UwZjKQuY/1v3rM7HMfg==}
    engines: {node: '>= 0.4'}

  set-function-name@2.0.2:
    resolution: {integrity: sha512-7PGFlmtwsEADb0WYyvCMa1t+yke6daIG4Wirafur5kcf+MhUnPms1UeR0CKQdTZD81yESwMHbtn+TR+dMviakQ==}
    engines: {node: '>= 0.4'}

  setprototypeof@1.2.0:
    resolution: {integrity: sha512-E5LDX7Wrp85Kil5bhZv46j8jOeboKq5JMmYM3gVGdGH8xFpPWXUMsNrlODCrkoxMEeNi/XZIwuRvY4XNwYMJpw==}

  shebang-command@2.0.0:
    resolution: {integrity: sha512-kHxr2zZpYtdmrN1qDjrrX/Z1rR1kG8Dx+gkpK1G4eXmvXswmcE1hTWBWYUzlraYw1/yZp6YuDY77YtvbN0dmDA==}
    engines: {node: '>=8'}

  shebang-regex@3.0.0:
    resolution: {integrity: sha512-7++dFhtcx3353uBaq8DDR4NuxBetBzC7ZQOhmTQInHEd6bSrXdiEyzCvG07Z44UYdLShWUyXt5M/yhz8ekcb1A==}
    engines: {node: '>=8'}

  should-send-same-site-none@2.0.5:
    resolution: {integrity: sha512-7dig49H7sKnv1v/GPoFQChGgJdEX9s2oy9TQBSD5RbUx7M9CCRjHMaFP06v+DZQNM0K+o8dBhvBAd4eEKirqbQ==}

  side-channel-list@1.0.1:
    resolution: {integrity: sha512-mjn/0bi/oUURjc5Xl7IaWi/OJJJumuoJFQJfDDyO46+hBWsfaVM65TBHq2eoZBhzl9EchxOijpkbRC8SVBQU0w==}
    engines: {node: '>= 0.4'}

  side-channel-map@1.0.1:
    resolution: {integrity: sha512-VCjCNfgMsby3tTdo02nbjtM/ewra6jPHmpThenkTYh8pG9ucZ/1P8So4u4FGBek/BjpOVsDCMoLA/iuBKIFXRA==}
    engines: {node: '>= 0.4'}

  side-channel-weakmap@1.0.2:
    resolution: {integrity: sha512-WPS/HvHQTYnHisLo9McqBHOJk2FkHO/tlpvldyrnem4aeQp4hai3gythswg6p01oSoTl58rcpiFAjF2br2Ak2A==}
    engines: {node: '>= 0.4'}

  side-channel@1.1.1:
    resolution: {integrity: sha512-6x6dK6zJdpTzF4sQeNYxwtvBzf6Eg4GtlesS94HOvTudUeyK2WXAaIfmDgsyslYrRBeFIlsi54AYsFGUuhmvrQ==}
    engines: {node: '>= 0.4'}

  signal-exit@3.0.7:
    resolution: {integrity: sha512-wnD2ZE+l+SPC/uoS0vXeE9L1+0wuaMqKlfz9AMUo38JsyLSBWSFcHR1Rri62LZc12vLr1gb3jl7iwQhgwpAbGQ==}

  signal-exit@4.1.0:
    resolution: {integrity: sha512-bzyZ1e88w9O1iNJbKnOlvYTrWPDl46O1bG0D3XInv+9tkPrxrN8jUUTiFlDkkmKWgn1M6CfIA13SuGqOa9Korw==}
    engines: {node: '>=14'}

  sirv@3.0.2:
    resolution: {integrity: sha512-2wcC/oGxHis/BoHkkPwldgiPSYcpZK3JU28WoMVv55yHJgcZ8rlXvuG9iZggz+sU1d4bRgIGASwyWqjxu3FM0g==}
    engines: {node: '>=18'}

  slash@3.0.0:
    resolution: {integrity: sha512-g9Q1haeby36OSStwb4ntCGGGaKsaVSjQ68fBxoQcutl5fS1vuY18H3wSt3jFyFtrkx+Kz0V1G85A4MyAdDMi2Q==}
    engines: {node: '>=8'}

  slash@5.1.0:
    resolution: {integrity: sha512-ZA6oR3T/pEyuqwMgAKT0/hAv8oAXckzbkmR0UkUosQ+Mc4RxGoJkRmwHgHufaenlyAgE1Mxgpdcrf75y6XcnDg==}
    engines: {node: '>=14.16'}

  smart-buffer@4.2.0:
    resolution: {integrity: sha512-94hK0Hh8rPqQl2xXc3HsaBoOXKV20MToPkcXvwbISWLEs+64sBq5kFgn2kJDHb1Pry9yrP0dxrCI9RRci7RXKg==}
    engines: {node: '>= 6.0.0', npm: '>= 3.0.0'}

  smob@1.6.2:
    resolution: {integrity: sha512-RQsvleCbF8cVHEv+xuDGaA4pOizFqJ0GgjtMSRo6oP8pnN7WsigHgVGey6aILRBKv4W2YOMHLqbKdnB6hpB9fw==}
    engines: {node: '>=20.0.0'}

  smtp-server@3.23.9:
    resolution: {integrity: sha512-MD3WI6GzUyOPF/Ly4/xx7ZeSyWlyEwNxj1WvfXZAVbCGAHFykWsJVfWm7sTXlOC1c++Hxk1yW52A3aAVpqOChQ==}
    engines: {node: '>=20.0.0'}

  socks@2.8.11:
    resolution: {integrity: sha512-2H/uQ7+SNP0hK16RorTak0mWrFoqo4AnAVGSUl2dT07obgWdWt9grml+VDl1LklgUOPWM4Abo0u86Cvp8vFjYw==}
    engines: {node: '>= 10.0.0', npm: '>= 3.0.0'}

  sonic-boom@3.8.1:
    resolution: {integrity: sha512-y4Z8LCDBuum+PBP3lSV7RHrXscqksve/bi0as7mhwVnBW+/wUqKT/2Kb7um8yqcFy0duYbbPxzt89Zy2nOCaxg==}

  sonic-boom@4.2.1:
    resolution: {integrity: sha512-w6AxtubXa2wTXAUsZMMWERrsIRAdrK0Sc+FUytWvYAhBJLyuI4llrMIC1DtlNSdI99EI86KZum2MMq3EAZlF9Q==}

  source-map-js@1.3.0:
    resolution: {integrity: sha512-pdUVfIWcK0kCgK831ibqkZDcL7I9zljjOu0TQFnA+fiQ6y1CYqYB7RkTOHHO45FGMg5P/Mvk/+4ToQ7gAYAL5Q==}
    engines: {node: '>=6.0.0'}

  source-map-support@0.5.21:
    resolution: {integrity: sha512-uBHU3L3czsIyYXKX88fdrGovxdSCoTGDRZ6SYXtSRxLZUzHg5P/66Ht6uoUlHu9EZod+inXhKo3qQgwXUT/y1w==}

  source-map@0.6.1:
    resolution: {integrity: sha512-UjgapumWlbMhkBgzT7Ykc5YXUT46F0iKu8SGXq0bcwP5dz/h0Plj6enJqjz1Zbq2l5WaqYnrVbwWOWMyF3F47g==}
    engines: {node: '>=0.10.0'}

  source-map@0.8.0:
    resolution: {integrity: sha512-d8EqvL+k/SOXCreS/SUzg2ciyHqBBLcN/yuRjFsbvVhHTE2pgei7oAhmPM7kWFbkX6OSMQfUq4KbkF3au9lhYQ==}
    engines: {node: '>= 12'}

  split2@4.2.0:
    resolution: {integrity: sha512-UcjcJOWknrNkF6PLX83qcHM6KHgVKNkV62Y8a5uYDVv9ydGQVwAHMKqHdJje1VTWpljG0WYpCDhrCdAOYH4TWg==}
    engines: {node: '>= 10.x'}

  split@1.0.1:
    resolution: {integrity: sha512-mTyOoPbrivtXnwnIxZRFYRrPNtEFKlpB2fvjSnCQUiAA6qAZzqwna5envK4uk6OIeP17CsdF3rSBGYVBsU0Tkg==}

  sprintf-js@1.0.3:
    resolution: {integrity: sha512-D9cPgkvLlV3t3IzL0D0YLvGA9Ahk4PcvVwUbN0dSGr1aP0Nrt4AEnTUbuGvquEC0mA64Gqt1fzirlRs5ibXx8g==}

  sql-escaper@1.10.6:
    resolution: {integrity: sha512-ayQ91lFQje78cQMzDTJnJiFIQ3qP/VCKOhvIobRibXZ1jKdkRdi9Wvwa+iecG3dXjvB3L3Fce9SVBSTiQppYLA==}
    engines: {bun: '>=1.0.0', deno: '>=2.0.0', node: '>=12.0.0'}

  sqlstring@2.3.3:
    resolution: {integrity: sha512-qC9iz2FlN7DQl3+wjwn3802RTyjCx7sDvfQEXchwa6CWOx07/WVfh91gBmQ9fahw8snwGEWU3xGzOt4tFyHLxg==}
    engines: {node: '>= 0.6'}

  sshpk@1.18.0:
    resolution: {integrity: sha512-2p2KJZTSqQ/I3+HX42EpYOa2l3f8Erv8MWKsy2I9uf4wA7yFIkXRffYdsx86y6z4vHtV8u7g+pPlr8/4ouAxsQ==}
    engines: {node: '>=0.10.0'}
    hasBin: true

  stack-trace@0.0.10:
    resolution: {integrity: sha512-KGzahc7puUKkzyMt+IqAep+TVNbKP+k2Lmwhub39m1AsTSkaDutx56aDCo+HLDzf/D26BIHTJWNiTG1KAJiQCg==}

  statuses@2.0.1:
    resolution: {integrity: sha512-RwNA9Z/7PrK06rYLIzFMlaF+l73iwpzsqRIFgbMLbTcLD6cOao82TaWefPXQvB2fOC4AjuYSEndS7N/mTCbkdQ==}
    engines: {node: '>= 0.8'}

  statuses@2.0.2:
    resolution: {integrity: sha512-DvEy55V3DB7uknRo+4iOGT5fP1slR8wQohVdknigZPMpMstaKJQWhwiYBACJE3Ul2pTnATihhBYnRhZQHGBiRw==}
    engines: {node: '>= 0.8'}

  std-env@4.3.0:
    resolution: {integrity: sha512-OtU/EgQ1kIm5KwqQpBC6ZEMXrZRui11w8zgfTWp8cdO9B8OaPsbA8bTHO2P+HNo1VlUTGMVBwPhydu6poeXiag==}

  steno@0.4.4:
    resolution: {integrity: sha512-EEHMVYHNXFHfGtgjNITnka0aHhiAlo93F7z2/Pwd+g0teG9CnM3JIINM7hVVB5/rhw9voufD7Wukwgtw2uqh6w==}

  stop-iteration-iterator@1.1.0:
    resolution: {integrity: sha512-eLoXW/DHyl62zxY4SCaIgnRhuMr6ri4juEYARS8E6sCEqzKpOiE521Ucofdx+KnDZl5xmvGYaaKCk5FEOxJCoQ==}
    engines: {node: '>= 0.4'}

  stream-combiner@0.2.2:
    resolution: {integrity: sha512-6yHMqgLYDzQDcAkL+tjJDC5nSNuNIx0vZtRZeiPh7Saef7VHX9H5Ijn9l2VIol2zaNYlYEX6KyuT/237A58qEQ==}

  stream-shift@1.0.3:
    resolution: {integrity: sha512-76ORR0DO1o1hlKwTbi/DM3EXWGf3ZJYO8cXX5RJwnul2DEg2oyoZyjLNoQM8WsvZiFKCRfC1O0J7iCvie3RZmQ==}

  stream-slice@0.1.2:
    resolution: {integrity: sha512-QzQxpoacatkreL6jsxnVb7X5R/pGw9OUv2qWTYWnmLpg4NdN31snPy/f3TdQE1ZUXaThRvj1Zw4/OGg0ZkaLMA==}

  stream-wormhole@2.0.1:
    resolution: {integrity: sha512-B31SiV7tNxOGqvC367O1dVL4nWBgCT7xqtHtikvxUkrbxgvtUemYc6WyO8+Z5cLW8/HUvYmNkgZIjTXYLIDYVw==}
    engines: {node: '>=16.0.0'}

  streamsearch@1.1.0:
    resolution: {integrity: sha512-Mcc5wHehp9aXz1ax6bZUyY5afg9u2rv5cqQI3mRrYkGC8rW2hM02jWuwjtL++LS5qinSyhj2QfLyNsuc+VsExg==}
    engines: {node: '>=10.0.0'}

  streamx@2.28.1:
    resolution: {integrity: sha512-zEzXb0s5Cds7tqMH6rhZ05lcJydCWiQPEwiNngVqzsxCc962vLY4Uw+mW7od8kDH258k2Uz/JrOkdIAAhSh9VA==}

  string-width@4.2.3:
    resolution: {integrity: sha512-wKyQRQpjJ0sIp62ErSZdGsjMJWsap5oRNihHhu6G7JVO/9jIB6UyevL+tXuOqrng8j/cxKTWyWUwvSTriiZz/g==}
    engines: {node: '>=8'}

  string-width@5.1.2:
    resolution: {integrity: sha512-HnLOCR3vjcY8beoNLtcjZ5/nxn2afmME6lhrDrebokqMap+XbeW8n9TXpPDOqdGK5qcI3oT0GKTW6wC7EMiVqA==}
    engines: {node: '>=12'}

  string-width@7.2.0:
    resolution: {integrity: sha512-tsaTIkKW9b4N+AEj+SVA+WhJzV7/zMhcSu78mLKWSk7cXMOSHsBKFWUs0fWwq8QyK3MgJBQRX6Gbi4kYbdvGkQ==}
    engines: {node: '>=18'}

  string-width@8.3.0:
    resolution: {integrity: sha512-ZbmZM0JCihQN91dWnxoipT2KOEyHqEyfRXUyjuRhW8b/xnqPDoq4gWEVApTVa9db2wN8mmoikgFBbjh71+cGeQ==}
    engines: {node: '>=20'}

  string_decoder@1.1.1:
    resolution: {integrity: sha512-n/ShnvDi6FHbbVfviro+WojiFzv+s8MPMHBczVePfUpDJLwoLT0ht1l4YwBCbi8pJAveEEdnkHyPyTP/mzRfwg==}

  string_decoder@1.4.0:
    resolution: {integrity: sha512-r8azg21Y67ckRmeG0hHol5CeDXMs4ZFkFT6eXMO39hX7khvJcopBcYTCeWZ0rQXkMoPh8lVdbjmsOMGL8krxRQ==}

  strip-ansi@6.0.1:
    resolution: {integrity: sha512-Y38VPSHcqkFrCpFnQ9vuSXmquuv5oXOKpGeT6aGrr3o3Gc9AlVa6JBfUSOCnbxGGZF+/0ooI7KrPuUSztUdU5A==}
    engines: {node: '>=8'}

  strip-ansi@7.2.0:
    resolution: {integrity: sha512-yDPMNjp4WyfYBkHnjIRLfca1i6KMyGCtsVgoKe/z1+6vukgaENdgGBZt+ZmKPc4gavvEZ5OgHfHdrazhgNyG7w==}
    engines: {node: '>=12'}

  strip-bom@3.0.0:
    resolution: {integrity: sha512-vavAMRXOgBVNF6nyEEmL3DBK19iRpDcoIwW+swQ+CbGiu7lju6t+JklA1MHweoWtadgt4ISVUsXLyDq34ddcwA==}
    engines: {node: '>=4'}

  strip-json-comments@2.0.1:
    resolution: {integrity: sha512-4gB8na07fecVVkOI6Rs4e7T6NOTki5EmL7TUduTs6bu3EdnSycntVJ4re8kgZA+wx9IueI2Y11bfbgwtzuE0KQ==}
    engines: {node: '>=0.10.0'}

  strip-literal@4.0.0:
    resolution: {integrity: sha512-PaqAvfUZKBwc/SLmNZtHmzK+v19Z4O4eS3cKPeGvbIv/U3pnyEq4Tuw3/4v/FwfM8VQaEawsyCcOQ0P+kpwWWw==}

  supports-color@10.2.2:
    resolution: {integrity: sha512-SS+jx45GF1QjgEXQx4NJZV9ImqmO2NPz5FNsIHrsDjh2YsHnawpan7SNQ1o8NuhrbHZy9AZhIoCUiCeaW/C80g==}
    engines: {node: '>=18'}

  supports-color@7.2.0:
    resolution: {integrity: sha512-qpCAvRl9stuOHveKsn7HncJRvv501qIacKzQlO/+Lwxc9+0q2wLyv4Dfvt80/DPn2pqOBsJdDiogXGR9+OvwRw==}
    engines: {node: '>=8'}

  supports-hyperlinks@4.6.0:
    resolution: {integrity: sha512-FL/q/YePS4tFFTNiBOR+zPk2ZrKheqNtmTJ/9OUZ4e1wKHJofDbGQSmSsxS0XNnabSkqexryCaXGvEKz1vf9UQ==}
    engines: {node: '>=20'}

  supports-preserve-symlinks-flag@1.0.0:
    resolution: {integrity: sha512-ot0WnXS9fgdkgIcePe6RHNk1WA8+muPa6cSjeR3V8K27q9BB1rTE3R1p7Hv0z1ZyAc8s6Vvv8DIyWf681MAt0w==}
    engines: {node: '>= 0.4'}

  svelte@5.66.0:
    resolution: {integrity: sha512-Siawy18GO0x78KVUh8N/BLzMqYIt/15ZWt9WIBlebgQchttavjNUOinm0b+LXK8hrvEnuXVKfgEl309PhYORQQ==}
    engines: {node: '>=18'}

  tagged-tag@1.0.0:
    resolution: {integrity: sha512-yEFYrVhod+hdNyx7g5Bnkkb0G6si8HJurOoOEgC8B/O0uXLHlaey/65KRv6cuWBNhBgHKAROVpc7QyYqE5gFng==}
    engines: {node: '>=20'}

  tar-stream@3.2.0:
    resolution: {integrity: sha512-ojzvCvVaNp6aOTFmG7jaRD0meowIAuPc3cMMhSgKiVWws1GyHbGd/xvnyuRKcKlMpt3qvxx6r0hreCNITP9hIg==}

  tar-stream@3.3.0:
    resolution: {integrity: sha512-rQZZfW2Q4YDCFJyP8KFDG+gfMzcOHaMYq0gb9jzH2gsK0P5qXVpu+UoKE1qaZcs3/R6QVkJr2228nlZoM1V5PA==}

  tar@7.5.24:
    resolution: {integrity: sha512-to/OxuCk5DeVONcjjODT7aeoRq5NIPPlfPc0tNML+wLlnf6u5BcJz97Uukv3pT3jzorkFhUevylkAiBr+ZmV2w==}
    engines: {node: '>=18'}

  tar@8.1.4:
    resolution: {integrity: sha512-ECla8hXoVFtWxeDk4vZe7841EcAwLBP+W6YqKHZ95O+GEiyw5xI94UF6fKe4jTg+fa+njyf2iaBLtpn3zzPx/g==}
    engines: {node: '>=22'}

  tcp-base@3.2.0:
    resolution: {integrity: sha512-fFAqH8QTbheuEbXLdbxTSe31Gkw6Lg3nq4loyrxIXM6+ILGdbYXEblgyuu7UltOkOHbP/q2iqaC+gIXXu0C5bg==}
    engines: {node: '>= 6.0.0'}

  teex@1.0.1:
    resolution: {integrity: sha512-eYE6iEI62Ni1H8oIa7KlDU6uQBtqr4Eajni3wX7rpfXD8ysFx8z0+dri+KWEPWpBsxXfxu58x/0jvTVT1ekOSg==}

  telegraf@4.16.3:
    resolution: {integrity: sha512-yjEu2NwkHlXu0OARWoNhJlIjX09dRktiMQFsM678BAH/PEPVwctzL67+tvXqLCRQQvm3SDtki2saGO9hLlz68w==}
    engines: {node: ^12.20.0 || >=14.13.1}
    hasBin: true

  terminal-link@5.0.0:
    resolution: {integrity: sha512-qFAy10MTMwjzjU8U16YS4YoZD+NQLHzLssFMNqgravjbvIPNiqkGFR4yjhJfmY9R5OFU7+yHxc6y+uGHkKwLRA==}
    engines: {node: '>=20'}

  terser@5.51.4:
    resolution: {integrity: sha512-VPi1CkDvCWLGUVIToctNBG+NdHbSXwOPjHJnQ3pdB0XknaldnI76wSkAFOGxV2ZdkzOP5d6gpQ5c58XvDghRvw==}
    engines: {node: '>=10'}
    hasBin: true

  text-decoder@1.2.7:
    resolution: {integrity: sha512-vlLytXkeP4xvEq2otHeJfSQIRyWxo/oZGEbXrtEEF9Hnmrdly59sUbzZ/QgyWuLYHctCHxFF4tRQZNQ9k60ExQ==}

  thenify-all@1.6.0:
    resolution: {integrity: sha512-RNxQH/qI8/t3thXJDwcstUO4zeqo64+Uy/+sNVRBx4Xn2OX+OZ9oP+iJnNFqplFra2ZUVeKCSa2oVWi3T4uVmA==}
    engines: {node: '>=0.8'}

  thenify@3.3.1:
    resolution: {integrity: sha512-RVZSIV5IG10Hk3enotrhvz0T9em6cyHBLkH/YAZuKqd8hRkKhSfCGIcP2KUY0EPxndzANBmNllzWPwak+bheSw==}

  thread-stream@3.2.0:
    resolution: {integrity: sha512-zLBvqpwr4Esa0kRjcrzGU6zL25lePWaCLMx0RQFrmteozIfeNdaMLpG5U7PeHzvlFkAWaRKA9/KVW4F60iB+qw==}

  through2@2.0.5:
    resolution: {integrity: sha512-/mrRod8xqpA+IHSLyGCQ2s8SPHiCDEeQJSep1jqLYeEUClOFG2Qsh+4FU6G9VeqpZnGW/Su8LQGc4YKni5rYSQ==}

  through@2.3.8:
    resolution: {integrity: sha512-w89qg7PI8wAdvX60bMDP+bFoD5Dvhm9oLheFp5O4a2QF0cSBGsBX4qZmadPMvVqlLJBBci+WqGGOAPvcDeNSVg==}

  tinyclip@0.1.15:
    resolution: {integrity: sha512-uo33abH+Ays0xYaDysoBt494Hb3hsEczMpcC0MwFl773pazORx4fmvKhclhR1wonUbB6vvpRsvVMwnhfqeMc+A==}
    engines: {node: ^16.14.0 || >= 17.3.0}

  tinyglobby@0.2.17:
    resolution: {integrity: sha512-wXR/dYpcqKmfWpEdZjiKJOwCNFndD0DMnrW/cYjVGttEkBfVgcLFHoNrlj47mjOVic9yyNu65alsgF4NQyTa2g==}
    engines: {node: '>=12.0.0'}

  tldts-core@6.1.86:
    resolution: {integrity: sha512-Je6p7pkk+KMzMv2XXKmAE3McmolOQFdxkKw0R8EYNr7sELW46JqnNeTX8ybPiQgvg1ymCoF8LXs5fzFaZvJPTA==}

  tldts@6.1.86:
    resolution: {integrity: sha512-WMi/OQ2axVTf/ykqCQgXiIct+mSQDFdH2fkwhPwgEwvJ1kSzZRiinb0zF2Xb8u4+OqPChmyI6MEu4EezNJz+FQ==}
    hasBin: true

  to-regex-range@5.0.1:
    resolution: {integrity: sha512-65P7iz6X5yEr1cwcgvQxbbIw7Uk3gOy5dIdtZ4rDveLqhrdJP+Li/Hx6tyK0NEb+2GCyneCMJiGqrADCSNk8sQ==}
    engines: {node: '>=8.0'}

  toidentifier@1.0.1:
    resolution: {integrity: sha512-o5sSPKEkg/DIQNmH43V0/uerLrpzVedkUh8tGNvaeXpfpuwjKenlSox/2O/BTlZUtEe+JG7s5YhEz608PlAHRA==}
    engines: {node: '>=0.6'}

  totalist@3.0.1:
    resolution: {integrity: sha512-sf4i37nQ2LBx4m3wB74y+ubopq6W/dIzXg0FDGjsYnZHVa1Da8FH853wlL2gtUhg+xJXjfk3kUZS3BRoQeoQBQ==}
    engines: {node: '>=6'}

  tough-cookie@5.1.2:
    resolution: {integrity: sha512-FVDYdxtnj0G6Qm/DhNPSb8Ju59ULcup3tuJxkFb5K8Bv2pUXILbf0xZWU8PX8Ov19OXljbUyveOFwRMwkXzO+A==}
    engines: {node: '>=16'}

  tr46@0.0.3:
    resolution: {integrity: sha512-N3WMsuqV66lT30CrXNbEjx4GEwlow3v6rr4mCcv6prnfwhS01rkgyFdjPNBYd9br7LpXV1+Emh01fHnq2Gdgrw==}

  truncate-utf8-bytes@1.0.2:
    resolution: {integrity: sha512-95Pu1QXQvruGEhv62XCMO3Mm90GscOCClvrIUwCM0PYOXK3kaF3l3sIHxx71ThJfcbM2O5Au6SO3AWCSEfW4mQ==}

  tsconfig-paths@4.2.0:
    resolution: {integrity: sha512-NoZ4roiN7LnbKn9QqE1amc9DJfzvZXxF4xDavcOWt1BPkdx+m+0gJuPM+S0vCe7zTJMYUP0R8pO2XMr+Y8oLIg==}
    engines: {node: '>=6'}

  tslib@2.9.1:
    resolution: {integrity: sha512-a4Ux9VKuIMHsOS7ENbEq6hK2ZGYIT27Rtl0E4eD9KqwxhKiQeMZE/9xb3IdYwWaSOyIBQLExhQgXDTYoiCxnWA==}

  tsscmp@1.0.6:
    resolution: {integrity: sha512-LxhtAkPDTkVCMQjt2h6eBVY28KCjikZqZfMcC15YBeNjkgUpdCfBu5HoiOTDu86v6smE8yOjyEktJ8hlbANHQA==}
    engines: {node: '>=0.6.x'}

  tunnel-agent@0.6.0:
    resolution: {integrity: sha512-McnNiV1l8RYeY8tBgEpuodCC1mLUdbSN+CYBL7kJsJNInOP8UjDDEwdk6Mw60vdLLrr5NHKZhMAOSrR2NZuQ+w==}

  tv4@1.3.0:
    resolution: {integrity: sha512-afizzfpJgvPr+eDkREK4MxJ/+r8nEEHcmitwgnPUqpaP+FpwQyadnxNoSACbgc/b1LsZYtODGoPiFxQrgJgjvw==}
    engines: {node: '>= 0.8.0'}

  tweetnacl@0.14.5:
    resolution: {integrity: sha512-KXXFFdAbFXY4geFIwoyNK+f5Z1b7swfXABfL7HXCmoIWMKU3dmS26672A4EeQtDzLKy7SXmfBu51JolvEKwtGA==}

  tx2@1.0.5:
    resolution: {integrity: sha512-sJ24w0y03Md/bxzK4FU8J8JveYYUbSs2FViLJ2D/8bytSiyPRbuE3DyL/9UKYXTZlV3yXq0L8GLlhobTnekCVg==}

  typanion@3.14.0:
    resolution: {integrity: sha512-ZW/lVMRabETuYCd9O9ZvMhAh8GslSqaUjxmK/JLPCh6l73CvLBiuXswj/+7LdnWOgYsQ130FqLzFz5aGT4I3Ug==}

  type-fest@2.19.0:
    resolution: {integrity: sha512-RAH822pAdBgcNMAfWnCBU3CFZcfZ/i1eZjwFU/dsLKumyuuP3niueg2UAukXYF0E2AAoc82ZSSf9J0WQBinzHA==}
    engines: {node: '>=12.20'}

  type-fest@4.41.0:
    resolution: {integrity: sha512-TeTSQ6H5YHvpqVwBRcnLDCBnDOHWYu7IvGbHT6N8AOymcr9PJGjc1GTtiWZTYg0NCgYwvnYWEkVChQAr9bjfwA==}
    engines: {node: '>=16'}

  type-fest@5.10.0:
    resolution: {integrity: sha512-NoSdpq/WEiAg5sjmBkmV/hfxv6HJH4NqPNrqjtSO5CwRmpsDfaf4begxW34KdJykH/l1yHtwBWQkCRdoXO8mPA==}
    engines: {node: '>=20'}

  type-is@1.6.18:
    resolution: {integrity: sha512-TkRKr9sUTxEH8MdfuCSP7VizJyzRNMjj2J2do2Jr3Kym598JVdEksuzPQCnlFPW4ky9Q+iA+ma9BGm06XQBy8g==}
    engines: {node: '>= 0.6'}

  type-is@2.1.0:
    resolution: {integrity: sha512-faYHw0anBbc/kWF3zFTEnxSFOAGUX9GFbOBthvDdLsIlEoWOFOtS0zgCiQYwIskL9iGXZL3kAXD8OoZ4GmMATA==}
    engines: {node: '>= 18'}

  typebox@1.4.13:
    resolution: {integrity: sha512-8yHx/kHpgzmk1hBFHGkx6ok2Ncsr2Y34Hm1jCxgVVw1ZsQvWT9x5bbRQN4u/YzD5qFTF9Bi64UlEEeaAljXsRQ==}

  typedarray@0.0.6:
    resolution: {integrity: sha512-/aCDEGatGvZ2BIk+HmLf4ifCJFwvKFNb9/JeZPMulfgFracn9QFcAf5GO8B/mweUjSoblS5In0cWhqpfs/5PQA==}

  ufo@1.6.4:
    resolution: {integrity: sha512-JFNbkD1Svwe0KvGi8GOeLcP4kAWQ609twvCdcHxq1oSL8svv39ZuSvajcD8B+5D0eL4+s1Is2D/O6KN3qcTeRA==}

  uglify-js@3.19.3:
    resolution: {integrity: sha512-v3Xu+yuwBXisp6QYTcH4UbH+xYJXqnq2m/LtQVWKWzYc1iehYnLixoQDN9FH6/j9/oybfd6W9Ghwkl8+UMKTKQ==}
    engines: {node: '>=0.8.0'}
    hasBin: true

  uid-safe@2.1.5:
    resolution: {integrity: sha512-KPHm4VL5dDXKz01UuEd88Df+KzynaohSL9fBh096KWAxSKZQDI2uBrVqtvRM4rwrIrRRKsdLNML/lnaaVSRioA==}
    engines: {node: '>= 0.8'}

  uid2@0.0.4:
    resolution: {integrity: sha512-IevTus0SbGwQzYh3+fRsAMTVVPOoIVufzacXcHPmdlle1jUpq7BRL+mw3dgeLanvGZdwwbWhRV6XrcFNdBmjWA==}

  uint8array-extras@1.6.0:
    resolution: {integrity: sha512-8iAasVS4wUx0gPLjH8Xtz2PeDzTSiy8QiLGu2DT3X5GU+egFEQhpnbtkehbAwjvDcxIERmCYcysiODFmE3Ud0Q==}
    engines: {node: '>=18'}

  ultrahtml@1.7.0:
    resolution: {integrity: sha512-2xRd0VHoAQE4M+vF/DvFFB7pUV0ZxTW1TLi7lHQWnF/Sb5TPeEUV/l+hxcNnGO00ZXGnR0voCMmYRKQf+rvJ2g==}

  uncrypto@0.1.3:
    resolution: {integrity: sha512-Ql87qFHB3s/De2ClA9e0gsnS6zXG27SkTiSJwjCc9MebbfapQfuPzumMIUMi38ezPZVNFcHI9sUIepeQfw8J8Q==}

  unctx@2.5.1:
    resolution: {integrity: sha512-TIVFpU7bYNAWl6Vqvy/tuGoLGigv2OSrvogXXCvvqCI4PDhxbD5kStz74i7RjF6ptn0hyk4b6fV0XTrsuA0+WQ==}

  undici-types@8.9.0:
    resolution: {integrity: sha512-KTDyRTYX8sWmKXAikPHHSyc63CRPETMctyjKFupcC6OBLXT3xsN0e9aF7m+mIXutFWpUXuedtowG7iLOzp0kQg==}

  undici@5.29.0:
    resolution: {integrity: sha512-raqeBD6NQK4SkWhQzeYKd1KmIG6dllBOTt55Rmkt4HtI9mwdWtJljnrXjAFUBLTSN67HWrOIZ3EPF4kjUw80Bg==}
    engines: {node: '>=14.0'}

  undici@7.30.5:
    resolution: {integrity: sha512-i3Q7zyqV+qOwVSWUtILr0mXTQt0oUevFobbyCKiQ2MZKgYufbel4+RtdTcfvFt89g0kIaLkTzuYsNZNrUNnwHA==}
    engines: {node: '>=20.18.1'}

  unenv@2.0.0-rc.24:
    resolution: {integrity: sha512-i7qRCmY42zmCwnYlh9H2SvLEypEFGye5iRmEMKjcGi7zk9UquigRjFtTLz0TYqr0ZGLZhaMHl/foy1bZR+Cwlw==}

  unescape@1.0.1:
    resolution: {integrity: sha512-O0+af1Gs50lyH1nUu3ZyYS1cRh01Q/kUKatTOkSs7jukXE6/NebucDVxyiDsA9AQ4JC1V1jUH9EO8JX2nMDgGQ==}
    engines: {node: '>=0.10.0'}

  unicorn-magic@0.4.1:
    resolution: {integrity: sha512-lzlXPoVB0Uy/FvTaUgX39RbixYiSKoc3JSoSf01+0c2B6FR3qdYIPN7Qjo/AV7n6sqLCk0509cT3LRj1oSZ1+A==}
    engines: {node: '>=20'}

  unimport@7.2.2:
    resolution: {integrity: sha512-4gm57vwAJM6AptT1eWVMU1dBa5OMES6kzhcW6ea4/ooQvfIDbrawociApVRmr2AgE5z52IG7vkta8YcOAVN3zw==}
    engines: {node: '>=18.12.0'}
    peerDependencies:
      acorn: ^8.0.0
      oxc-parser: '*'
      rolldown: ^1.0.0
    peerDependenciesMeta:
      acorn:
        optional: true
      oxc-parser:
        optional: true
      rolldown:
        optional: true

  universalify@2.0.1:
    resolution: {integrity: sha512-gptHNQghINnc/vTGIk0SOFGFNXw7JVrlRUtConJRlvaw6DuX0wO5Jeko9sWrMBhh+PsYAZ7oXAiOnf/UKogyiw==}
    engines: {node: '>= 10.0.0'}

  unix-crypt-td-js@1.1.4:
    resolution: {integrity: sha512-8rMeVYWSIyccIJscb9NdCfZKSRBKYTeVnwmiRYT2ulE3qd1RaDQ0xQDP+rI3ccIWbhu/zuo5cgN8z73belNZgw==}

  unpipe@1.0.0:
    resolution: {integrity: sha512-pjy2bYhSsufwWlKwPc+l3cN7+wuJlK6uz0YdJEOlQDbl6jo/YlPi4mb8agUkVC8BF7V8NuzeyPNqRksA3hztKQ==}
    engines: {node: '>= 0.8'}

  unplugin-utils@0.3.2:
    resolution: {integrity: sha512-xVToRh2CTmLk2HnEG7ac4rl1MJTT3RFkpS8B++/SnB0kXvuaavD+n3m/vrzyWQOdJNSZQACnbz01pnppbwV5BA==}
    engines: {node: '>=20.19.0'}

  unplugin@2.3.11:
    resolution: {integrity: sha512-5uKD0nqiYVzlmCRs01Fhs2BdkEgBS3SAVP6ndrBsuK42iC2+JHyxM05Rm9G8+5mkmRtzMZGY8Ct5+mliZxU/Ww==}
    engines: {node: '>=18.12.0'}

  unplugin@3.8.0:
    resolution: {integrity: sha512-41GuRch/ihay31XndI1aSC1hvZm8a2JcqlWrC+YJjwIDSbnjALsSlii0uKJ9p0SIUjrlz1yZkZMaZ3dyiId3tg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    peerDependencies:
      '@farmfe/core': '*'
      '@rsbuild/core': '*'
      '@rspack/core': '*'
      bun-types-no-globals: '*'
      esbuild: '*'
      rolldown: '*'
      rollup: '*'
      unloader: '*'
      vite: '*'
      webpack: '*'
    peerDependenciesMeta:
      '@farmfe/core':
        optional: true
      '@rsbuild/core':
        optional: true
      '@rspack/core':
        optional: true
      bun-types-no-globals:
        optional: true
      esbuild:
        optional: true
      rolldown:
        optional: true
      rollup:
        optional: true
      unloader:
        optional: true
      vite:
        optional: true
      webpack:
        optional: true

  unstorage@1.17.6:
    resolution: {integrity: sha512-gjKtcmn/KwZuJZO9o2sc0esAQnhmTw0LviDHwevTXbJMYs0dRTp8ZEEWXHU0vTpzbN3cA0yxlTeyXssMp3zDqw==}
    peerDependencies:
      '@azure/app-configuration': ^1.8.0
      '@azure/cosmos': ^4.2.0
      '@azure/data-tables': ^13.3.0
      '@azure/identity': ^4.6.0
      '@azure/keyvault-secrets': ^4.9.0
      '@azure/storage-blob': ^12.26.0
      '@capacitor/preferences': ^6 || ^7 || ^8
      '@deno/kv': '>=0.9.0'
      '@netlify/blobs': ^6.5.0 || ^7.0.0 || ^8.1.0 || ^9.0.0 || ^10.0.0 || ^11.0.0
      '@planetscale/database': ^1.19.0
      '@upstash/redis': ^1.34.3
      '@vercel/blob': '>=0.27.1'
      '@vercel/functions': ^2.2.12 || ^3.0.0
      '@vercel/kv': ^1 || ^2 || ^3
      aws4fetch: ^1.0.20
      db0: '>=0.2.1'
      idb-keyval: ^6.2.1
      ioredis: ^5.4.2
      uploadthing: ^7.4.4
    peerDependenciesMeta:
      '@azure/app-configuration':
        optional: true
      '@azure/cosmos':
        optional: true
      '@azure/data-tables':
        optional: true
      '@azure/identity':
        optional: true
      '@azure/keyvault-secrets':
        optional: true
      '@azure/storage-blob':
        optional: true
      '@capacitor/preferences':
        optional: true
      '@deno/kv':
        optional: true
      '@netlify/blobs':
        optional: true
      '@planetscale/database':
        optional: true
      '@upstash/redis':
        optional: true
      '@vercel/blob':
        optional: true
      '@vercel/functions':
        optional: true
      '@vercel/kv':
        optional: true
      aws4fetch:
        optional: true
      db0:
        optional: true
      idb-keyval:
        optional: true
      ioredis:
        optional: true
      uploadthing:
        optional: true

  untun@0.2.2:
    resolution: {integrity: sha512-+NnOJcSiEtYsVgJmXUzQbJeRAFXJC4yPJYuh6kF9B0Rm6zunXcs/3GZOTllyocSbUDIxD6Bj7e/4ATw7sph1Sw==}
    hasBin: true

  untyped@2.0.0:
    resolution: {integrity: sha512-nwNCjxJTjNuLCgFr42fEak5OcLuB3ecca+9ksPFNvtfYSLpjf+iJqSIaSnIile6ZPbKYxI5k2AfXqeopGudK/g==}
    hasBin: true

  unwasm@0.5.3:
    resolution: {integrity: sha512-keBgTSfp3r6+s9ZcSma+0chwxQdmLbB5+dAD9vjtB21UTMYuKAxHXCU1K2CbCtnP09EaWeRvACnXk0EJtUx+hw==}

  update-check@1.5.4:
    resolution: {integrity: sha512-5YHsflzHP4t1G+8WGPlvKbJEbAJGCgw+Em+dGR1KmBUbr1J36SJBqlHLjR7oob7sco5hWHGQVcr9B2poIVDDTQ==}

  uqr@0.1.3:
    resolution: {integrity: sha512-0rjE8iEJe4YmT9TOhwsZtqCMRLc5DXZUI2UEYUUg63ikBkqqE5EYWaI0etFe/5KUcmcYwLih2RND1kq+hrUJXA==}

  urijs@1.19.11:
    resolution: {integrity: sha512-HXgFDgDommxn5/bIv0cnQZsPhHDA90NPHD6+c/v21U5+Sx5hoP8+dP9IZXBU1gIfvdRfhG8cel9QNPeionfcCQ==}

  urllib@4.9.2:
    resolution: {integrity: sha512-rtq4htRdyw2QMR7VauHn2LZV8uPmYzSQ9TJuERj7t9NgQMOJ7oy3lsNL/FKtEIg/NQPRn1Iv2kY1iJI3q6Hu9g==}
    engines: {node: '>= 18.19.0'}

  utf8-byte-length@1.0.5:
    resolution: {integrity: sha512-Xn0w3MtiQ6zoz2vFyUVruaCL53O/DwUvkEeOvj+uulMm0BkUGYWmBYVyElqZaSLhY6ZD0ulfU3aBra2aVT4xfA==}

  util-deprecate@1.0.2:
    resolution: {integrity: sha512-EPD5q1uXyFxJpCrLnCc1nHnq3gOa6DZBocAIiI2TaSCA7VCJ1UJDMagCzIkXNsUYfD1daK//LTEQ8xiIbrHtcw==}

  utility@1.18.0:
    resolution: {integrity: sha512-PYxZDA+6QtvRvm//++aGdmKG/cI07jNwbROz0Ql+VzFV1+Z0Dy55NI4zZ7RHc9KKpBePNFwoErqIuqQv/cjiTA==}
    engines: {node: '>= 0.12.0'}

  utility@2.5.2:
    resolution: {integrity: sha512-TMhCPrgEcIaZnukXS4ako+FWUGQttabth9HVPZoIE1KKzn675aVxPN681rbUxK9uzXtSZarBuQxy0II1JXlD2A==}
    engines: {node: '>= 16.0.0'}

  utils-merge@1.0.1:
    resolution: {integrity: sha512-pMZTvIkT1d+TFGvDOqodOclx0QWkkgi6Tdoa8gC8ffGAAqz9pzPTZWAybbsHHoED/ztMtkv/VoYTYyShUn81hA==}
    engines: {node: '>= 0.4.0'}

  validate-npm-package-name@7.0.2:
    resolution: {integrity: sha512-hVDIBwsRruT73PbK7uP5ebUt+ezEtCmzZz3F59BSr2F6OVFnJ/6h8liuvdLrQ88Xmnk6/+xGGuq+pG9WwTuy3A==}
    engines: {node: ^20.17.0 || >=22.9.0}

  validator@13.15.26:
    resolution: {integrity: sha512-spH26xU080ydGggxRyR1Yhcbgx+j3y5jbNXk/8L+iRvdIEQ4uTRH2Sgf2dokud6Q4oAtsbNvJ1Ft+9xmm6IZcA==}
    engines: {node: '>= 0.10'}

  validator@13.15.35:
    resolution: {integrity: sha512-TQ5pAGhd5whStmqWvYF4OjQROlmv9SMFVt37qoCBdqRffuuklWYQlCNnEs2ZaIBD1kZRNnikiZOS1eqgkar0iw==}
    engines: {node: '>= 0.10'}

  vary@1.1.2:
    resolution: {integrity: sha512-BNGbWLfd0eUPabhkXUVm0j8uuvREyTh5ovRa/dyow/BqAbZJyC+5fU+IzQOzmAKzYqYRAISoRhdQr3eIZ/PXqg==}
    engines: {node: '>= 0.8'}

  verdaccio-audit@13.1.4:
    resolution: {integrity: sha512-NA9ca1cMyiMcJ+rtw7E46mDI/E/d5EmgNlkd5Ec6P1EoANVNbxI9IOepWFinx9idOtIyzQrQxjp7m6TfkpPNAA==}
    engines: {node: '>=22'}

  verdaccio-htpasswd@13.1.3:
    resolution: {integrity: sha512-q2od2foCPblMasnUdKPLcNYXN5iXW0Q9Imh58qTpNsvCeYGtlfMqyC+aO+/0wtTGkD+H+mWfbqtb/8G9TMc0DQ==}
    engines: {node: '>=22'}

  verdaccio@6.10.4:
    resolution: {integrity: sha512-2XjsxiH/ZYWjefbVLY854mo+lz1M14mdhx/tI1278aVXN/D9dTflpw0T6w1oi6WChMLhRogTnz8blL36Ys/dhQ==}
    engines: {node: '>=22'}
    hasBin: true

  verror@1.10.0:
    resolution: {integrity: sha512-ZZKSmDAEFOijERBLkmYfJ+vmk3w+7hOLYDNkRCuRuMJGEmqYNCNLyBBFwWKVMhfwaEF3WOd0Zlw86U/WC/+nYw==}

  vite@8.4.6:
    resolution: {integrity: sha512-b1z0zEJbkB03Zew5iB1JBhEDjfukt/W8pSMyfe+nkXt6H5Etws8QMNrupnu2+sbvy8zwHmW7He47DrYXSgpdAw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true
    peerDependencies:
      '@types/node': ^20.19.0 || >=22.12.0
      '@vitejs/devtools': ^0.7.1 || ^0.8.0 || ^0.9.0
      esbuild: ^0.27.0 || ^0.28.0
      jiti: '>=1.21.0'
      less: ^4.0.0
      sass: ^1.70.0
      sass-embedded: ^1.70.0
      stylus: '>=0.54.8'
      sugarss: ^5.0.0
      terser: ^5.16.0
      tsx: ^4.8.1
      yaml: ^2.4.2
    peerDependenciesMeta:
      '@types/node':
        optional: true
      '@vitejs/devtools':
        optional: true
      esbuild:
        optional: true
      jiti:
        optional: true
      less:
        optional: true
      sass:
        optional: true
      sass-embedded:
        optional: true
      stylus:
        optional: true
      sugarss:
        optional: true
      terser:
        optional: true
      tsx:
        optional: true
      yaml:
        optional: true

  vitefu@1.1.4:
    resolution: {integrity: sha512-qbEIDswfXH3x3IYRMScl/bf1AVW0dn7Z8qkr7g7nohkusfuC7tcFa7t5EoTOz60AunosLM9sDrDjHxsX+Up+CQ==}
    peerDependencies:
      vite: ^3.0.0 || ^4.0.0 || ^5.0.0 || ^6.0.0 || ^7.0.0 || ^8.0.0
    peerDependenciesMeta:
      vite:
        optional: true

  webidl-conversions@3.0.1:
    resolution: {integrity: sha512-2JAn3z8AR6rjK8Sm8orRC0h/bcl/DqL7tRPdGZ4I1CjdF+EaMLmYxBHyXuKL849eucPFhvBoxMsflfOb8kxaeQ==}

  webpack-virtual-modules@0.6.2:
    resolution: {integrity: sha512-66/V2i5hQanC51vBQKPH4aI8NMAcBW59FVBs+rC7eGHupMyfn34q7rZIE+ETlJ+XTevqfUhVVBgSUNSW2flEUQ==}

  whatwg-encoding@3.1.1:
    resolution: {integrity: sha512-6qN4hJdMwfYBtE3YBTTHhoeuUrDBPZmbQaxWAqSALV/MeEnR5z1xd8UKud2RAkFoPkmB+hli1TZSnyi84xz1vQ==}
    engines: {node: '>=18'}

  whatwg-mimetype@4.0.0:
    resolution: {integrity: sha512-QaKxh0eNIi2mE9p2vEdzfagOKHCcj1pJ56EEHGQOVxp8r9/iszLUUV7v89x9O1p/T+NlTM5W7jW6+cz4Fq1YVg==}
    engines: {node: '>=18'}

  whatwg-url@5.0.0:
    resolution: {integrity: sha512-saE57nupxk6v3HY35+jzBwYa0rKSy0XR8JSxZPwgLr7ys0IBzhGviA1/TUGJLmSVqs8pb9AnvICXEuOHLprYTw==}

  which-boxed-primitive@1.1.1:
    resolution: {integrity: sha512-TbX3mj8n0odCBFVlY8AxkqcHASw3L60jIuF8jFP78az3C2YhmGvqbHBpAjTRH2/xqYunrJ9g1jSyjCjpoWzIAA==}
    engines: {node: '>= 0.4'}

  which-collection@1.0.2:
    resolution: {integrity: sha512-K4jVyjnBdgvc86Y6BkaLZEN933SwYOuBFkdmBu9ZfkcAbdVbpITnDmjvZ/aQjRXQrv5EPkTnD1s39GiiqbngCw==}
    engines: {node: '>= 0.4'}

  which-typed-array@1.1.24:
    resolution: {integrity: sha512-wk4Mf4pR5mRP7eYuuTBCIQ9d0ud2Fv2jRLQpfgnRjbOxAFHmjKFValgTpitVKzJJS8ajnYQV2Du1SZ8j6b/EUQ==}
    engines: {node: '>= 0.4'}

  which@2.0.2:
    resolution: {integrity: sha512-BLI3Tl1TW3Pvl70l3yq3Y64i+awpwXqsGBYWkkqMtnbXgrMD+yj7rhW0kuEDxzJaYXGjEW5ogapKNMEKNMjibA==}
    engines: {node: '>= 8'}
    hasBin: true

  widest-line@4.0.1:
    resolution: {integrity: sha512-o0cyEG0e8GPzT4iGHphIOh0cJOV8fivsXxddQasHPHfoZf1ZexrfeA21w2NaEN1RHE+fXlfISmOE8R9N3u3Qig==}
    engines: {node: '>=12'}

  wordwrap@1.0.0:
    resolution: {integrity: sha512-gvVzJFlPycKc5dZN4yPkP8w7Dc37BtP1yczEneOb4uq34pXZcvrtRTmWV8W+Ume+XCxKgbjM+nevkyFPMybd4Q==}

  worker-factory@7.0.51:
    resolution: {integrity: sha512-ToDnFkQyWfMzmZX2+bFd5CkjIDjT3i3/JUey1iBP/PNnhGn51eMHrN+iOWzgsKUbBruU+HMNbHll0Jyjfjqaaw==}

  worker-timers-broker@8.0.19:
    resolution: {integrity: sha512-gIdrjG+UAGi2vGYFRWcZyEpDIoaz7b6mBNg96ogWL8eyBUP+EyezWMVQO/j7SHEDDy4roMbPNww00jxjxrTRHg==}

  worker-timers-worker@9.0.16:
    resolution: {integrity: sha512-GtU1/uIaR4+4L4vEFqRYWMeSU+Lxok5u8Ie6vnB7R9uOxm2tKajG19CFqNKXx46qSN654BgbYSZiOLY1rIg9yQ==}

  worker-timers@8.0.36:
    resolution: {integrity: sha512-wItYRUt2Mgkhiy2usQ72CdhPhItozKVJpD5AlZLi6kOYg1FkwuDwoXeo4r8saFqBUfIXVQ+rYBVzVOJ2WKfRtA==}

  wrap-ansi@7.0.0:
    resolution: {integrity: sha512-YVGIj2kamLSTxw6NsZjoBxfSwsn0ycdesmc4p+Q21c5zPuZ1pl+NfxVdxPtdHvmNVOQ6XSYG4AUtyt/Fi7D16Q==}
    engines: {node: '>=10'}

  wrap-ansi@8.1.0:
    resolution: {integrity: sha512-si7QWI6zUMq56bESFvagtmzMdGOtoxfR+Sez11Mobfc7tm+VkUckk9bW2UeffTGVUbOksxmSw0AA2gs8g71NCQ==}
    engines: {node: '>=12'}

  wrap-ansi@9.0.2:
    resolution: {integrity: sha512-42AtmgqjV+X1VpdOfyTGOYRi0/zsoLqtXQckTmqTeybT+BDIbM/Guxo7x3pE2vtpr1ok6xRqM9OpBe+Jyoqyww==}
    engines: {node: '>=18'}

  wrappy@1.0.2:
    resolution: {integrity: sha512-l4Sp/DRseor9wL6EvV2+TuQn63dMkPjZ/sp9XkghTEbV9KlPS1xUsZ3u7/IQO4wxtcFB4bgpQPRcR3QCvezPcQ==}

  ws@7.5.14:
    resolution: {integrity: sha512-u9Oi2nQ8SZnTUAf6spLLKF5TyqoG3Nbbrd4ai6Sjo4P24bycDewhQqtNMIg4bFpnpH/TD4qk4IuAVhT0HIIqug==}
    engines: {node: '>=8.3.0'}
    peerDependencies:
      bufferutil: ^4.0.1
      utf-8-validate: ^5.0.2
    peerDependenciesMeta:
      bufferutil:
        optional: true
      utf-8-validate:
        optional: true

  ws@8.23.4:
    resolution: {integrity: sha512-fCvBW950sCPQdxt9hnxMvBNfEuoVX+yoX47AfFV1lrNkH2UVa51ek9M44MbNYqJ8yL6akB3JNdzSYGjeDv3DMw==}
    engines: {node: '>=10.0.0'}
    peerDependencies:
      bufferutil: ^4.0.1
      utf-8-validate: '>=5.0.2'
    peerDependenciesMeta:
      bufferutil:
        optional: true
      utf-8-validate:
        optional: true

  wsl-utils@1.0.1:
    resolution: {integrity: sha512-c16PKLIRxBYpR3jSWsdS7SFp0COm5SOQdiFjY818dYFHJbMGuLBszpF07LBWmOS1uzrHa9VGdynsEgoeKy0oOQ==}
    engines: {node: '>=20'}

  xml2js@0.6.2:
    resolution: {integrity: sha512-T4rieHaC1EXcES0Kxxj4JWgaUQHDk+qwHcYOCFHfiwKz7tOVPLq7Hjq9dM1WCMhylqMEfP7hMcOIChvotiZegA==}
    engines: {node: '>=4.0.0'}

  xmlbuilder@11.0.1:
    resolution: {integrity: sha512-fDlsI/kFEx7gLvbecc0/ohLG50fugQp8ryHzMTuW9vSa1GJ0XYWKnhsUx7oie3G98+r56aTQIUB4kht42R3JvA==}
    engines: {node: '>=4.0'}

  xss@1.0.17:
    resolution: {integrity: sha512-+SEr5IDSgTBnhT6bnnf0mVRHT91+HU517zkahLNhkWLz8retCgeR1YDT4OknLiExA5+chn2Wy7z3KyjvnD8A2w==}
    engines: {node: '>= 0.10.0'}
    hasBin: true

  xtend@4.0.2:
    resolution: {integrity: sha512-LKYU1iAXJXUgAXn9URjiu+MWhyUXHsvfp7mcuYm9dSUKK0/CjtrUwFAxD82/mCWbtLsGjFIad0wIsod4zrTAEQ==}
    engines: {node: '>=0.4'}

  y18n@5.0.8:
    resolution: {integrity: sha512-0pfFzegeDWJHJIAmTLRP2DwHjdF5s7jo9tuztdQxAhINCdvS+3nGINqPd00AphqJR/0LhANUS6/+7SCb98YOfA==}
    engines: {node: '>=10'}

  yallist@2.1.2:
    resolution: {integrity: sha512-ncTzHV7NvsQZkYe1DW7cbDLm0YpzHmZF5r/iyP3ZnQtMiJ+pjzisCiMNI+Sj+xQF5pXhSHxSB3uDbsBTzY/c2A==}

  yallist@5.0.0:
    resolution: {integrity: sha512-YgvUTfwqyc7UXVMrB+SImsVYSmTS8X/tSrtdNZMImM+n7+QTriRXyXim0mBrTXNeqzVF0KWGgHPeiyViFFrNDw==}
    engines: {node: '>=18'}

  yargs-parser@21.1.1:
    resolution: {integrity: sha512-tVpsJW7DdjecAiFpbIB1e3qxIQsE6NoPc5/eTdrbbIC4h0LVsWhnoa3g+m2HclBIujHzsxZ4VJVA+GUuc2/LBw==}
    engines: {node: '>=12'}

  yargs-parser@22.0.1:
    resolution: {integrity: sha512-gkUDz4TQOR0uDZku22nSnyeaCEpfoKlTKLGH1T5dpNU25rDX185GjC0y2xupfLAX0V+cxwjAoqREmh9XWqv5vQ==}
    engines: {node: ^20.19.0 || ^22.12.0 || >=23}

  yargs@17.7.3:
    resolution: {integrity: sha512-GZtjxm/J/4TSxuL3FNYjCmLktBTnIw/rVmKSIyKeYAZpmJB2ig9VauCC5xsa82GNKVKDAqpOn3KVzNt0zmrU0g==}
    engines: {node: '>=12'}

  yargs@18.2.1:
    resolution: {integrity: sha512-0jkW1G4tKoGBS83KX29iv8yjnnfWi2mpl/llURSvX+ldzzowcb7yfhGNWtoInymcYjRSqh1n/ZfcuJZoc/fZfQ==}
    engines: {node: ^20.19.0 || ^22.12.0 || >=23}

  ylru@2.0.0:
    resolution: {integrity: sha512-T6hTrKcr9lKeUG0MQ/tO72D3UGptWVohgzpHG8ljU1jeBt2RCjcWxvsTPD8ZzUq1t1FvwROAw1kxg2euvg/THg==}
    engines: {node: '>= 18.19.0'}

  youch-core@0.3.3:
    resolution: {integrity: sha512-ho7XuGjLaJ2hWHoK8yFnsUGy2Y5uDpqSTq1FkHLK4/oqKtyUU1AFbOOxY4IpC9f0fTLjwYbslUz0Po5BpD1wrA==}

  youch@4.1.1:
    resolution: {integrity: sha512-mxW3qiSnl+GRxXsaUMzv2Mbada1Y8CDltET9UxejDQe6DBYlSekghl5U5K0ReAikcHDi0G1vKZEmmo/NWAGKLA==}

  zimmerframe@1.1.5:
    resolution: {integrity: sha512-msJxIvYDYcoNL+PJsu+7qmpDWsYmAxTY+2TNYXXF0hzBzBk0BMecOqDOG/EckUoKCuKwObfbugIl8QpqHDXeFA==}

  zip-stream@7.0.5:
    resolution: {integrity: sha512-dSvYKdvLsAHCDqPOhIwk/q5CvuWtTB3Dgpoe0uVEFjTzIOAmsQpprX25InCvrvJsirEbu1OHyy67n/kAj1Sw/w==}
    engines: {node: '>=18'}

  zod-to-json-schema@3.25.2:
    resolution: {integrity: sha512-O/PgfnpT1xKSDeQYSCfRI5Gy3hPf91mKVDuYLUHZJMiDFptvP41MSnWofm8dnCm0256ZNfZIM7DSzuSMAFnjHA==}
    peerDependencies:
      zod: ^3.25.28 || ^4

  zod@3.25.76:
    resolution: {integrity: sha512-gzUt/qt81nXsFGKIFcC3YnfEAx5NkunCfnDlvuBSSFS02bcXu4Lmea0AFIUwbLWxWPx3d9p8S5QoaujKcNQxcQ==}

  zod@4.7.3:
    resolution: {integrity: sha512-N4x3/CJyZ+SUb0j05mCS8dRe/mL6/w+GfKgDUOInZ1SodEziD5XvzyuvjafW3T1zQsOFm0BFiXnY+DzH99U79g==}

snapshots:

  '@babel/helper-string-parser@7.29.20': {}

  '@babel/helper-validator-identifier@7.29.20': {}

  '@babel/parser@7.29.21':
    dependencies:
      '@babel/types': 7.29.22

  '@babel/runtime@7.29.22': {}

  '@babel/types@7.29.22':
    dependencies:
      '@babel/helper-string-parser': 7.29.20
      '@babel/helper-validator-identifier': 7.29.20

  '@cloudflare/kv-asset-handler@0.4.2': {}

  '@cypress/request@4.0.1':
    dependencies:
      aws-sign2: 0.7.0
      aws4: 1.13.2
      caseless: 0.12.0
      combined-stream: 1.0.8
      extend: 3.0.2
      forever-agent: 0.6.1
      form-data: 4.0.7
      http-signature: 1.4.0
      is-typedarray: 1.0.0
      isstream: 0.1.2
      json-stringify-safe: 5.0.1
      mime-types: 2.1.35
      performance-now: 2.1.0
      qs: 6.17.2
      safe-buffer: 5.2.1
      tough-cookie: 5.1.2
      tunnel-agent: 0.6.0

  '@eggjs/agent-runtime@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      egg-logger: 3.6.1
      oss-client: 2.5.1
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/ajv-decorator@4.2.0':
    dependencies:
      ajv: 8.21.0
      typebox: 1.4.13

  '@eggjs/ajv-formats@3.0.1':
    dependencies:
      ajv: 8.21.0

  '@eggjs/ajv-keywords@5.1.1':
    dependencies:
      ajv: 8.21.0
      fast-deep-equal: 3.1.5

  '@eggjs/ajv-plugin@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/ajv-decorator': 4.2.0
      '@eggjs/ajv-formats': 3.0.1
      '@eggjs/ajv-keywords': 5.1.1
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      ajv: 8.21.0
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/aop-decorator@3.88.7':
    dependencies:
      '@eggjs/core-decorator': 3.88.7
      '@eggjs/tegg-common-util': 3.88.7
      '@eggjs/tegg-metadata': 3.88.7
      '@eggjs/tegg-types': 3.88.7

  '@eggjs/aop-decorator@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/aop-plugin@4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/aop-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/aop-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/module-common': 4.2.0
      '@eggjs/tegg-plugin': 4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - supports-color
      - zod

  '@eggjs/aop-runtime@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/aop-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      koa-compose: 4.3.1
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/background-task@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - supports-color
      - zod

  '@eggjs/cluster@4.2.0':
    dependencies:
      '@eggjs/utils': 5.2.0
      '@fengmk2/ps-tree': 2.0.2
      cfork: 2.0.0
      cluster-reload: 2.0.0
      detect-port: 2.1.0
      egg-logger: 3.6.1
      get-ready: 3.4.0
      graceful-process: 2.2.0
      sendmessage: 3.0.2
      terminal-link: 5.0.0
      utility: 2.5.2

  '@eggjs/compressible@3.0.0':
    dependencies:
      mime-db: 1.52.0

  '@eggjs/controller-decorator@3.88.7(supports-color@10.2.2)':
    dependencies:
      '@eggjs/aop-decorator': 3.88.7
      '@eggjs/cookies': 3.1.0
      '@eggjs/core-decorator': 3.88.7
      '@eggjs/tegg-common-util': 3.88.7
      '@eggjs/tegg-metadata': 3.88.7
      '@eggjs/tegg-types': 3.88.7
      '@modelcontextprotocol/sdk': 1.32.3(supports-color@10.2.2)(zod@4.7.3)
      is-type-of: 1.4.0
      path-to-regexp: 1.9.0
      reflect-metadata: 0.1.14
      undici: 5.29.0
      zod: 4.7.3
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - supports-color

  '@eggjs/controller-decorator@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/cookies': 4.2.0
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@modelcontextprotocol/sdk': 1.32.3(supports-color@10.2.2)(zod@4.7.3)
      is-type-of: 2.2.0
      path-to-regexp: 1.9.0
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/controller-plugin@4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/agent-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/controller-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/controller-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/errors': 3.2.0
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/module-common': 4.2.0
      '@eggjs/router': 4.2.0
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-loader': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-plugin': 4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@modelcontextprotocol/sdk': 1.32.3(supports-color@10.2.2)(zod@4.7.3)
      '@types/ws': 8.18.2
      content-type: 1.0.5
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      globby: 11.1.0
      koa-compose: 4.3.1
      path-to-regexp: 1.9.0
      raw-body: 2.5.3
      sdk-base: 5.0.1
      ws: 8.23.4
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - bufferutil
      - supports-color
      - utf-8-validate
      - zod

  '@eggjs/controller-runtime@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/controller-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/router': 4.2.0
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-websocket-runtime': 3.88.7(supports-color@10.2.2)
      '@modelcontextprotocol/sdk': 1.32.3(supports-color@10.2.2)(zod@4.7.3)
      egg-errors: 2.3.2
      path-to-regexp: 1.9.0
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/cookies@3.1.0':
    dependencies:
      should-send-same-site-none: 2.0.5
      utility: 2.5.2

  '@eggjs/cookies@4.2.0':
    dependencies:
      should-send-same-site-none: 2.0.5
      utility: 2.5.2

  '@eggjs/core-decorator@3.88.7':
    dependencies:
      '@eggjs/tegg-common-util': 3.88.7
      '@eggjs/tegg-types': 3.88.7
      reflect-metadata: 0.1.14

  '@eggjs/core-decorator@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/core@7.2.0':
    dependencies:
      '@eggjs/extend2': 5.2.0
      '@eggjs/koa': 3.3.0
      '@eggjs/loader-fs': 1.2.0
      '@eggjs/path-matching': 3.2.0
      '@eggjs/router': 4.2.0
      '@eggjs/typings': 4.3.0
      '@eggjs/utils': 5.2.0
      egg-logger: 3.6.1
      get-ready: 3.4.0
      globby: 11.1.0
      is-type-of: 2.2.0
      node-homedir: 2.0.0
      performance-ms: 1.1.0
      ready-callback: 4.0.0
      tsconfig-paths: 4.2.0
      utility: 2.5.2

  '@eggjs/dal-decorator@4.2.0(@types/node@26.6.13)(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/rds': 1.5.0(@types/node@26.6.13)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      lodash.snakecase: 4.1.1
      pluralize: 8.0.0
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - '@types/node'
      - egg
      - supports-color
      - zod

  '@eggjs/dal-plugin@4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(@types/node@26.6.13)(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/aop-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/dal-decorator': 4.2.0(@types/node@26.6.13)(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/dal-runtime': 4.2.0(@types/node@26.6.13)(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-loader': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-plugin': 4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/transaction-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - '@types/node'
      - chokidar
      - egg
      - supports-color
      - zod

  '@eggjs/dal-runtime@4.2.0(@types/node@26.6.13)(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/dal-decorator': 4.2.0(@types/node@26.6.13)(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/rds': 1.5.0(@types/node@26.6.13)
      '@eggjs/tegg-loader': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      js-beautify: 1.15.4
      lodash: 4.18.1
      nunjucks: 3.2.5
      sdk-base: 5.0.1
      sqlstring: 2.3.3
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - '@types/node'
      - chokidar
      - egg
      - supports-color
      - zod

  '@eggjs/development@5.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))':
    dependencies:
      debounce: 3.0.0
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      multimatch: 7.0.0
      utility: 2.5.2

  '@eggjs/dynamic-inject-runtime@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/dynamic-inject': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/dynamic-inject@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/errors@3.2.0': {}

  '@eggjs/eventbus-decorator@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/eventbus-plugin@4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/eventbus-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/eventbus-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/module-common': 4.2.0
      '@eggjs/tegg-plugin': 4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - supports-color
      - zod

  '@eggjs/eventbus-runtime@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/eventbus-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      await-event: 2.1.0
      await-first: 1.0.0
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/extend2@5.2.0': {}

  '@eggjs/i18n@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))':
    dependencies:
      '@eggjs/utils': 5.2.0
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      humanize-ms: 2.0.0
      ini: 6.0.0
      js-yaml: 4.4.2
      utility: 2.5.2

  '@eggjs/ip@2.1.0': {}

  '@eggjs/jsonp@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))':
    dependencies:
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      jsonp-body: 2.0.0

  '@eggjs/koa-static-cache@7.2.0':
    dependencies:
      '@eggjs/compressible': 3.0.0
      fs-readdir-recursive: 1.1.0
      mime-types: 3.0.2
      utility: 2.5.2

  '@eggjs/koa@3.3.0':
    dependencies:
      '@eggjs/cookies': 4.2.0
      '@types/content-disposition': 0.5.9
      accepts: 1.3.9
      cache-content-type: 2.1.0
      content-disposition: 1.1.0
      content-type: 1.0.5
      destroy: 1.2.0
      encodeurl: 2.0.3
      escape-html: 1.0.3
      fresh: 0.5.2
      gals: 1.0.2
      http-errors: 2.0.1
      is-type-of: 2.2.0
      koa-compose: 4.3.1
      on-finished: 2.4.2
      parseurl: 1.3.3
      statuses: 2.0.2
      type-is: 2.1.0
      vary: 1.1.2

  '@eggjs/lifecycle@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/loader-fs@1.2.0':
    dependencies:
      '@eggjs/utils': 5.2.0
      globby: 11.1.0
      multimatch: 7.0.0
      utility: 2.5.2

  '@eggjs/logrotator@5.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))':
    dependencies:
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      utility: 2.5.2

  '@eggjs/metadata@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/errors': 3.2.0
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/module-common@4.2.0': {}

  '@eggjs/multipart@5.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))':
    dependencies:
      '@eggjs/path-matching': 3.2.0
      bytes: 3.1.2
      co-busboy: 2.0.2
      dayjs: 1.11.23
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)

  '@eggjs/onerror@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))':
    dependencies:
      cookie: 1.1.1
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      mustache: 4.2.0
      stack-trace: 0.0.10

  '@eggjs/orm-decorator@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      lodash: 4.18.1
      pluralize: 8.0.0
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/orm-plugin@4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/module-common': 4.2.0
      '@eggjs/orm-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-plugin': 4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      leoric: 2.16.0(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)
      sdk-base: 5.0.1
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - mysql
      - mysql2
      - pg
      - sql.js
      - sqlite3
      - supports-color
      - zod

  '@eggjs/path-matching@3.2.0':
    dependencies:
      path-to-regexp: 6.3.0

  '@eggjs/rds@1.5.0(@types/node@26.6.13)':
    dependencies:
      mysql2: 3.27.0(@types/node@26.6.13)
      onelogger: 1.0.1
      sqlstring: 2.3.3
    transitivePeerDependencies:
      - '@types/node'

  '@eggjs/router@4.2.0':
    dependencies:
      http-errors: 2.0.1
      inflection: 3.0.2
      is-type-of: 2.2.0
      koa-compose: 4.3.1
      methods: 1.1.2
      path-to-regexp: 1.9.0
      urijs: 1.19.11
      utility: 2.5.2

  '@eggjs/schedule-decorator@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/schedule-plugin@4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/module-common': 4.2.0
      '@eggjs/schedule-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-loader': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-plugin': 4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/utils': 5.2.0
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - supports-color
      - zod

  '@eggjs/schedule@6.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))':
    dependencies:
      '@eggjs/utils': 5.2.0
      cron-parser: 4.9.0
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      humanize-ms: 2.0.0
      is-type-of: 2.2.0
      safe-timers: 1.1.0
      utility: 2.5.2

  '@eggjs/security@5.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))':
    dependencies:
      '@eggjs/ip': 2.1.0
      '@eggjs/path-matching': 3.2.0
      csrf: 3.1.0
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      escape-html: 1.0.3
      extend: 3.0.2
      koa-compose: 4.3.1
      matcher: 4.0.0
      nanoid: 5.1.16
      type-is: 2.1.0
      xss: 1.0.17
      zod: 3.25.76

  '@eggjs/session@5.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))':
    dependencies:
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      koa-session: 7.0.2
      zod: 3.25.76

  '@eggjs/standalone-decorator@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/dynamic-inject': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/static@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))':
    dependencies:
      '@eggjs/koa-static-cache': 7.2.0
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      koa-compose: 4.3.1
      koa-range: 0.3.0
      ylru: 2.0.0

  '@eggjs/tegg-common-util@3.88.7':
    dependencies:
      '@eggjs/tegg-types': 3.88.7
      extend2: 1.0.1
      globby: 11.1.0
      js-yaml: 3.16.2

  '@eggjs/tegg-common-util@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/utils': 5.2.0
      extend2: 4.0.0
      globby: 11.1.0
      js-yaml: 4.4.2
      reflect-metadata: 0.2.2
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-loader': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/utils': 5.2.0
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - supports-color
      - zod

  '@eggjs/tegg-lifecycle@3.88.7':
    dependencies:
      '@eggjs/core-decorator': 3.88.7
      '@eggjs/tegg-types': 3.88.7

  '@eggjs/tegg-loader@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/loader-fs': 1.2.0
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/typings': 4.3.0
      is-type-of: 2.2.0
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/tegg-metadata@3.88.7':
    dependencies:
      '@eggjs/core-decorator': 3.88.7
      '@eggjs/tegg-common-util': 3.88.7
      '@eggjs/tegg-lifecycle': 3.88.7
      '@eggjs/tegg-types': 3.88.7
      egg-errors: 2.3.2

  '@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/background-task': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/dynamic-inject-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/module-common': 4.2.0
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-config': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-loader': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      await-first: 1.0.0
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      extend2: 4.0.0
      sdk-base: 5.0.1
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - supports-color
      - zod

  '@eggjs/tegg-runtime@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/tegg-types@3.88.7': {}

  '@eggjs/tegg-types@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@modelcontextprotocol/sdk': 1.32.3(supports-color@10.2.2)(zod@4.7.3)
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - supports-color
      - zod

  '@eggjs/tegg-websocket-runtime@3.88.7(supports-color@10.2.2)':
    dependencies:
      '@eggjs/controller-decorator': 3.88.7(supports-color@10.2.2)
      '@eggjs/tegg-common-util': 3.88.7
      path-to-regexp: 1.9.0
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - supports-color

  '@eggjs/tegg@4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(@types/node@26.6.13)(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/agent-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/ajv-decorator': 4.2.0
      '@eggjs/aop-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/background-task': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/controller-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/dal-decorator': 4.2.0(@types/node@26.6.13)(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/dal-plugin': 4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(@types/node@26.6.13)(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/dynamic-inject': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/eventbus-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/lifecycle': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/metadata': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/orm-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/schedule-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/standalone-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-common-util': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-loader': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-runtime': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/transaction-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - '@eggjs/tegg-plugin'
      - '@types/node'
      - chokidar
      - egg
      - supports-color
      - zod

  '@eggjs/transaction-decorator@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@eggjs/core-decorator': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-types': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - egg
      - supports-color
      - zod

  '@eggjs/typings@4.3.0': {}

  '@eggjs/utils@5.2.0':
    dependencies:
      '@eggjs/typings': 4.3.0

  '@eggjs/view@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))':
    dependencies:
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      is-type-of: 2.2.0
      utility: 2.5.2

  '@eggjs/watcher@5.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))':
    dependencies:
      '@eggjs/utils': 5.2.0
      camelcase: 9.0.0
      egg: 4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      sdk-base: 5.0.1

  '@emnapi/core@1.11.3':
    dependencies:
      '@emnapi/wasi-threads': 1.2.3
      tslib: 2.9.1
    optional: true

  '@emnapi/runtime@1.11.3':
    dependencies:
      tslib: 2.9.1
    optional: true

  '@emnapi/wasi-threads@1.2.3':
    dependencies:
      tslib: 2.9.1
    optional: true

  '@esbuild/aix-ppc64@0.28.2':
    optional: true

  '@esbuild/android-arm64@0.28.2':
    optional: true

  '@esbuild/android-arm@0.28.2':
    optional: true

  '@esbuild/android-x64@0.28.2':
    optional: true

  '@esbuild/darwin-arm64@0.28.2':
    optional: true

  '@esbuild/darwin-x64@0.28.2':
    optional: true

  '@esbuild/freebsd-arm64@0.28.2':
    optional: true

  '@esbuild/freebsd-x64@0.28.2':
    optional: true

  '@esbuild/linux-arm64@0.28.2':
    optional: true

  '@esbuild/linux-arm@0.28.2':
    optional: true

  '@esbuild/linux-ia32@0.28.2':
    optional: true

  '@esbuild/linux-loong64@0.28.2':
    optional: true

  '@esbuild/linux-mips64el@0.28.2':
    optional: true

  '@esbuild/linux-ppc64@0.28.2':
    optional: true

  '@esbuild/linux-riscv64@0.28.2':
    optional: true

  '@esbuild/linux-s390x@0.28.2':
    optional: true

  '@esbuild/linux-x64@0.28.2':
    optional: true

  '@esbuild/netbsd-arm64@0.28.2':
    optional: true

  '@esbuild/netbsd-x64@0.28.2':
    optional: true

  '@esbuild/openbsd-arm64@0.28.2':
    optional: true

  '@esbuild/openbsd-x64@0.28.2':
    optional: true

  '@esbuild/openharmony-arm64@0.28.2':
    optional: true

  '@esbuild/sunos-x64@0.28.2':
    optional: true

  '@esbuild/win32-arm64@0.28.2':
    optional: true

  '@esbuild/win32-ia32@0.28.2':
    optional: true

  '@esbuild/win32-x64@0.28.2':
    optional: true

  '@fastify/busboy@2.1.1': {}

  '@fengmk2/ps-tree@2.0.2':
    dependencies:
      event-stream: 4.0.1

  '@hapi/bourne@3.0.0': {}

  '@hono/node-server@2.2.0(hono@4.13.28)':
    dependencies:
      hono: 4.13.28

  '@isaacs/cliui@8.0.2':
    dependencies:
      string-width: 5.1.2
      string-width-cjs: string-width@4.2.3
      strip-ansi: 7.2.0
      strip-ansi-cjs: strip-ansi@6.0.1
      wrap-ansi: 8.1.0
      wrap-ansi-cjs: wrap-ansi@7.0.0

  '@isaacs/fs-minipass@4.0.1':
    dependencies:
      minipass: 7.1.3

  '@isaacs/nonrecursive-glob-match@1.2.0': {}

  '@jridgewell/gen-mapping@0.3.13':
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0
      '@jridgewell/trace-mapping': 0.3.31

  '@jridgewell/remapping@2.3.5':
    dependencies:
      '@jridgewell/gen-mapping': 0.3.13
      '@jridgewell/trace-mapping': 0.3.31

  '@jridgewell/resolve-uri@3.1.3': {}

  '@jridgewell/source-map@0.3.11':
    dependencies:
      '@jridgewell/gen-mapping': 0.3.13
      '@jridgewell/trace-mapping': 0.3.31

  '@jridgewell/sourcemap-codec@1.6.0': {}

  '@jridgewell/trace-mapping@0.3.31':
    dependencies:
      '@jridgewell/resolve-uri': 3.1.3
      '@jridgewell/sourcemap-codec': 1.6.0

  '@keyv/serialize@1.1.1': {}

  '@mapbox/node-pre-gyp@2.0.3(supports-color@10.2.2)':
    dependencies:
      consola: 3.4.2
      detect-libc: 2.1.2
      https-proxy-agent: 7.0.7(supports-color@10.2.2)
      node-fetch: 2.7.0
      nopt: 8.1.0
      semver: 7.8.6
      tar: 7.5.24
    transitivePeerDependencies:
      - encoding
      - supports-color

  '@modelcontextprotocol/sdk@1.32.3(supports-color@10.2.2)(zod@4.7.3)':
    dependencies:
      '@hono/node-server': 2.2.0(hono@4.13.28)
      ajv: 8.21.0
      ajv-formats: 3.0.1
      content-type: 1.0.5
      cors: 2.8.6
      cross-spawn: 7.1.2
      eventsource: 3.0.7
      eventsource-parser: 3.1.2
      express: 5.3.0(supports-color@10.2.2)
      express-rate-limit: 8.7.6(express@5.3.0(supports-color@10.2.2))(supports-color@10.2.2)
      hono: 4.13.28
      jose: 6.3.3
      json-schema-typed: 8.0.2
      pkce-challenge: 5.0.2
      raw-body: 3.0.2
      zod: 4.7.3
      zod-to-json-schema: 3.25.2(zod@4.7.3)
    transitivePeerDependencies:
      - supports-color

  '@napi-rs/nice-android-arm-eabi@1.1.1':
    optional: true

  '@napi-rs/nice-android-arm64@1.1.1':
    optional: true

  '@napi-rs/nice-darwin-arm64@1.1.1':
    optional: true

  '@napi-rs/nice-darwin-x64@1.1.1':
    optional: true

  '@napi-rs/nice-freebsd-x64@1.1.1':
    optional: true

  '@napi-rs/nice-linux-arm-gnueabihf@1.1.1':
    optional: true

  '@napi-rs/nice-linux-arm64-gnu@1.1.1':
    optional: true

  '@napi-rs/nice-linux-arm64-musl@1.1.1':
    optional: true

  '@napi-rs/nice-linux-ppc64-gnu@1.1.1':
    optional: true

  '@napi-rs/nice-linux-riscv64-gnu@1.1.1':
    optional: true

  '@napi-rs/nice-linux-s390x-gnu@1.1.1':
    optional: true

  '@napi-rs/nice-linux-x64-gnu@1.1.1':
    optional: true

  '@napi-rs/nice-linux-x64-musl@1.1.1':
    optional: true

  '@napi-rs/nice-openharmony-arm64@1.1.1':
    optional: true

  '@napi-rs/nice-win32-arm64-msvc@1.1.1':
    optional: true

  '@napi-rs/nice-win32-ia32-msvc@1.1.1':
    optional: true

  '@napi-rs/nice-win32-x64-msvc@1.1.1':
    optional: true

  '@napi-rs/nice@1.1.1':
    optionalDependencies:
      '@napi-rs/nice-android-arm-eabi': 1.1.1
      '@napi-rs/nice-android-arm64': 1.1.1
      '@napi-rs/nice-darwin-arm64': 1.1.1
      '@napi-rs/nice-darwin-x64': 1.1.1
      '@napi-rs/nice-freebsd-x64': 1.1.1
      '@napi-rs/nice-linux-arm-gnueabihf': 1.1.1
      '@napi-rs/nice-linux-arm64-gnu': 1.1.1
      '@napi-rs/nice-linux-arm64-musl': 1.1.1
      '@napi-rs/nice-linux-ppc64-gnu': 1.1.1
      '@napi-rs/nice-linux-riscv64-gnu': 1.1.1
      '@napi-rs/nice-linux-s390x-gnu': 1.1.1
      '@napi-rs/nice-linux-x64-gnu': 1.1.1
      '@napi-rs/nice-linux-x64-musl': 1.1.1
      '@napi-rs/nice-openharmony-arm64': 1.1.1
      '@napi-rs/nice-win32-arm64-msvc': 1.1.1
      '@napi-rs/nice-win32-ia32-msvc': 1.1.1
      '@napi-rs/nice-win32-x64-msvc': 1.1.1
    optional: true

  '@napi-rs/wasm-runtime@0.2.12':
    dependencies:
      '@emnapi/core': 1.11.3
      '@emnapi/runtime': 1.11.3
      '@tybys/wasm-util': 0.10.5
    optional: true

  '@node-red/editor-api@5.0.12(supports-color@10.2.2)':
    dependencies:
      '@node-red/editor-client': 5.0.12
      '@node-red/util': 5.0.12
      bcryptjs: 3.0.3
      body-parser: 1.20.9(supports-color@10.2.2)
      clone: 2.1.2
      cors: 2.8.6
      express: 4.22.3(supports-color@10.2.2)
      express-session: 1.19.0(supports-color@10.2.2)
      memorystore: 1.6.8(supports-color@10.2.2)
      mime: 3.0.0
      multer: 2.5.0
      mustache: 4.2.0
      oauth2orize: 1.12.0(supports-color@10.2.2)
      passport: 0.7.0
      passport-http-bearer: 1.0.1
      passport-oauth2-client-password: 0.1.2
      ws: 7.5.14
    optionalDependencies:
      '@node-rs/bcrypt': 1.10.7
    transitivePeerDependencies:
      - bufferutil
      - supports-color
      - typescript
      - utf-8-validate

  '@node-red/editor-client@5.0.12': {}

  '@node-red/nodes@5.0.12(supports-color@10.2.2)':
    dependencies:
      acorn: 8.19.0
      acorn-walk: 8.3.5
      ajv: 8.20.0
      body-parser: 1.20.9(supports-color@10.2.2)
      cheerio: 1.2.0
      content-type: 1.0.5
      cookie: 0.7.2
      cookie-parser: 1.4.7
      cors: 2.8.6
      cronosjs: 1.7.1
      denque: 2.1.0
      form-data: 4.0.6
      fs-extra: 11.4.1
      got: 14.6.6
      hash-sum: 2.0.0
      hpagent: 1.2.0
      https-proxy-agent: 5.0.1(supports-color@10.2.2)
      iconv-lite: 0.7.3
      is-utf8: 0.2.1
      js-yaml: 4.3.2
      media-typer: 1.1.0
      mqtt: 5.15.2(supports-color@10.2.2)
      multer: 2.5.0
      mustache: 4.2.0
      node-watch: 0.7.4
      on-headers: 1.1.0
      raw-body: 3.0.0
      tough-cookie: 5.1.2
      ws: 7.5.14
      xml2js: 0.6.2
    transitivePeerDependencies:
      - bufferutil
      - supports-color
      - utf-8-validate

  '@node-red/registry@5.0.12':
    dependencies:
      '@node-red/util': 5.0.12
      clone: 2.1.2
      fs-extra: 11.4.1
      npm: 11.21.3
      semver: 7.8.5
      tar: 8.1.4
      uglify-js: 3.19.3
      validate-npm-package-name: 7.0.2
    transitivePeerDependencies:
      - typescript

  '@node-red/runtime@5.0.12(supports-color@10.2.2)':
    dependencies:
      '@node-red/registry': 5.0.12
      '@node-red/util': 5.0.12
      async-mutex: 0.5.0
      clone: 2.1.2
      cronosjs: 1.7.1
      express: 4.22.3(supports-color@10.2.2)
      fs-extra: 11.4.1
      got: 14.6.6
      json-stringify-safe: 5.0.1
      rfdc: 1.4.1
      semver: 7.8.5
    transitivePeerDependencies:
      - supports-color
      - typescript

  '@node-red/util@5.0.12':
    dependencies:
      chalk: 4.1.2
      fs-extra: 11.4.1
      i18next: 27.1.3
      json-stringify-safe: 5.0.1
      lodash: 4.18.1
      moment: 2.31.0
      moment-timezone: 0.5.48
    transitivePeerDependencies:
      - typescript

  '@node-rs/bcrypt-android-arm-eabi@1.10.7':
    optional: true

  '@node-rs/bcrypt-android-arm64@1.10.7':
    optional: true

  '@node-rs/bcrypt-darwin-arm64@1.10.7':
    optional: true

  '@node-rs/bcrypt-darwin-x64@1.10.7':
    optional: true

  '@node-rs/bcrypt-freebsd-x64@1.10.7':
    optional: true

  '@node-rs/bcrypt-linux-arm-gnueabihf@1.10.7':
    optional: true

  '@node-rs/bcrypt-linux-arm64-gnu@1.10.7':
    optional: true

  '@node-rs/bcrypt-linux-arm64-musl@1.10.7':
    optional: true

  '@node-rs/bcrypt-linux-x64-gnu@1.10.7':
    optional: true

  '@node-rs/bcrypt-linux-x64-musl@1.10.7':
    optional: true

  '@node-rs/bcrypt-wasm32-wasi@1.10.7':
    dependencies:
      '@napi-rs/wasm-runtime': 0.2.12
    optional: true

  '@node-rs/bcrypt-win32-arm64-msvc@1.10.7':
    optional: true

  '@node-rs/bcrypt-win32-ia32-msvc@1.10.7':
    optional: true

  '@node-rs/bcrypt-win32-x64-msvc@1.10.7':
    optional: true

  '@node-rs/bcrypt@1.10.7':
    optionalDependencies:
      '@node-rs/bcrypt-android-arm-eabi': 1.10.7
      '@node-rs/bcrypt-android-arm64': 1.10.7
      '@node-rs/bcrypt-darwin-arm64': 1.10.7
      '@node-rs/bcrypt-darwin-x64': 1.10.7
      '@node-rs/bcrypt-freebsd-x64': 1.10.7
      '@node-rs/bcrypt-linux-arm-gnueabihf': 1.10.7
      '@node-rs/bcrypt-linux-arm64-gnu': 1.10.7
      '@node-rs/bcrypt-linux-arm64-musl': 1.10.7
      '@node-rs/bcrypt-linux-x64-gnu': 1.10.7
      '@node-rs/bcrypt-linux-x64-musl': 1.10.7
      '@node-rs/bcrypt-wasm32-wasi': 1.10.7
      '@node-rs/bcrypt-win32-arm64-msvc': 1.10.7
      '@node-rs/bcrypt-win32-ia32-msvc': 1.10.7
      '@node-rs/bcrypt-win32-x64-msvc': 1.10.7
    optional: true

  '@nodelib/fs.scandir@2.1.5':
    dependencies:
      '@nodelib/fs.stat': 2.0.5
      run-parallel: 1.2.0

  '@nodelib/fs.stat@2.0.5': {}

  '@nodelib/fs.walk@1.2.8':
    dependencies:
      '@nodelib/fs.scandir': 2.1.5
      fastq: 1.20.5

  '@one-ini/wasm@0.1.1': {}

  '@oxc-project/types@0.164.0': {}

  '@parcel/watcher-wasm@2.6.0':
    dependencies:
      is-glob: 4.0.3
      picomatch: 4.0.7

  '@pinojs/redact@0.4.0': {}

  '@pkgjs/parseargs@0.11.0':
    optional: true

  '@pm2/js-api@0.8.1(supports-color@10.2.2)':
    dependencies:
      async: 2.6.4
      debug: 4.3.7(supports-color@10.2.2)
      eventemitter2: 6.4.9
      extrareqp2: 1.0.0(debug@4.3.7(supports-color@10.2.2))
      ws: 8.23.4
    transitivePeerDependencies:
      - bufferutil
      - supports-color
      - utf-8-validate

  '@pm2/pm2-version-check@1.0.4(supports-color@10.2.2)':
    dependencies:
      debug: 4.4.3(supports-color@10.2.2)
    transitivePeerDependencies:
      - supports-color

  '@polka/url@1.0.0-next.29': {}

  '@poppinss/colors@4.1.6':
    dependencies:
      kleur: 4.1.5

  '@poppinss/dumper@0.7.0':
    dependencies:
      '@poppinss/colors': 4.1.6
      '@sindresorhus/is': 7.2.0
      supports-color: 10.2.2

  '@poppinss/exception@1.2.3': {}

  '@rolldown/binding-android-arm-eabi@1.6.0':
    optional: true

  '@rolldown/binding-android-arm64@1.6.0':
    optional: true

  '@rolldown/binding-darwin-arm64@1.6.0':
    optional: true

  '@rolldown/binding-darwin-x64@1.6.0':
    optional: true

  '@rolldown/binding-freebsd-x64@1.6.0':
    optional: true

  '@rolldown/binding-linux-arm-gnueabihf@1.6.0':
    optional: true

  '@rolldown/binding-linux-arm64-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-arm64-musl@1.6.0':
    optional: true

  '@rolldown/binding-linux-ppc64-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-s390x-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-x64-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-x64-musl@1.6.0':
    optional: true

  '@rolldown/binding-openharmony-arm64@1.6.0':
    optional: true

  '@rolldown/binding-wasm32-wasi@1.6.0':
    dependencies:
      '@oxc-project/types': 0.164.0
    optional: true

  '@rolldown/binding-win32-arm64-msvc@1.6.0':
    optional: true

  '@rolldown/binding-win32-x64-msvc@1.6.0':
    optional: true

  '@rolldown/pluginutils@1.1.2': {}

  '@rollup/plugin-alias@6.1.0(rollup@4.71.1)':
    optionalDependencies:
      rollup: 4.71.1

  '@rollup/plugin-commonjs@29.1.2(rollup@4.71.1)':
    dependencies:
      '@rollup/pluginutils': 5.6.1(rollup@4.71.1)
      commondir: 1.0.1
      estree-walker: 2.0.2
      fdir: 6.5.0(picomatch@4.0.7)
      is-reference: 1.2.1
      magic-string: 0.30.21
      picomatch: 4.0.7
    optionalDependencies:
      rollup: 4.71.1

  '@rollup/plugin-inject@5.1.0(rollup@4.71.1)':
    dependencies:
      '@rollup/pluginutils': 5.6.1(rollup@4.71.1)
      estree-walker: 2.0.2
      magic-string: 0.30.21
    optionalDependencies:
      rollup: 4.71.1

  '@rollup/plugin-json@6.2.0(rollup@4.71.1)':
    dependencies:
      '@rollup/pluginutils': 5.6.1(rollup@4.71.1)
    optionalDependencies:
      rollup: 4.71.1

  '@rollup/plugin-node-resolve@16.1.0(rollup@4.71.1)':
    dependencies:
      '@rollup/pluginutils': 5.6.1(rollup@4.71.1)
      '@types/resolve': 1.20.2
      deepmerge: 4.3.1
      is-module: 1.0.0
      resolve: 1.22.14
    optionalDependencies:
      rollup: 4.71.1

  '@rollup/plugin-replace@6.1.0(rollup@4.71.1)':
    dependencies:
      '@rollup/pluginutils': 5.6.1(rollup@4.71.1)
      magic-string: 0.30.21
    optionalDependencies:
      rollup: 4.71.1

  '@rollup/plugin-terser@1.1.0(rollup@4.71.1)':
    dependencies:
      serialize-javascript: 7.1.7
      smob: 1.6.2
      terser: 5.51.4
    optionalDependencies:
      rollup: 4.71.1

  '@rollup/pluginutils@5.6.1(rollup@4.71.1)':
    dependencies:
      '@types/estree': 1.0.11
      estree-walker: 2.0.2
      picomatch: 4.0.7
    optionalDependencies:
      rollup: 4.71.1

  '@rollup/rollup-android-arm-eabi@4.71.1':
    optional: true

  '@rollup/rollup-android-arm64@4.71.1':
    optional: true

  '@rollup/rollup-android-x64@4.71.1':
    optional: true

  '@rollup/rollup-darwin-arm64@4.71.1':
    optional: true

  '@rollup/rollup-darwin-x64@4.71.1':
    optional: true

  '@rollup/rollup-freebsd-arm64@4.71.1':
    optional: true

  '@rollup/rollup-freebsd-x64@4.71.1':
    optional: true

  '@rollup/rollup-linux-arm-gnueabihf@4.71.1':
    optional: true

  '@rollup/rollup-linux-arm-musleabihf@4.71.1':
    optional: true

  '@rollup/rollup-linux-arm64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-arm64-musl@4.71.1':
    optional: true

  '@rollup/rollup-linux-loong64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-loong64-musl@4.71.1':
    optional: true

  '@rollup/rollup-linux-ppc64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-ppc64-musl@4.71.1':
    optional: true

  '@rollup/rollup-linux-riscv64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-riscv64-musl@4.71.1':
    optional: true

  '@rollup/rollup-linux-s390x-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-x64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-linux-x64-musl@4.71.1':
    optional: true

  '@rollup/rollup-openbsd-x64@4.71.1':
    optional: true

  '@rollup/rollup-openharmony-arm64@4.71.1':
    optional: true

  '@rollup/rollup-win32-arm64-msvc@4.71.1':
    optional: true

  '@rollup/rollup-win32-ia32-msvc@4.71.1':
    optional: true

  '@rollup/rollup-win32-x64-gnu@4.71.1':
    optional: true

  '@rollup/rollup-win32-x64-msvc@4.71.1':
    optional: true

  '@sec-ant/readable-stream@0.4.1': {}

  '@sindresorhus/is@7.2.0': {}

  '@sindresorhus/is@8.1.0': {}

  '@sindresorhus/merge-streams@4.0.0': {}

  '@speed-highlight/core@1.2.24': {}

  '@standard-schema/spec@1.1.0': {}

  '@sveltejs/acorn-typescript@1.0.13(acorn@8.19.2)':
    dependencies:
      acorn: 8.19.2

  '@sveltejs/adapter-node@6.0.6(@sveltejs/kit@3.7.1(@sveltejs/vite-plugin-svelte@7.5.0(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)))(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)))(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))':
    dependencies:
      '@sveltejs/adapter-server': 0.2.0(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))
      '@sveltejs/kit': 3.7.1(@sveltejs/vite-plugin-svelte@7.5.0(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)))(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))
    transitivePeerDependencies:
      - vite

  '@sveltejs/adapter-server@0.2.0(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))':
    dependencies:
      vite: 8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)

  '@sveltejs/kit@3.7.1(@sveltejs/vite-plugin-svelte@7.5.0(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)))(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))':
    dependencies:
      '@jridgewell/trace-mapping': 0.3.31
      '@rolldown/pluginutils': 1.1.2
      '@standard-schema/spec': 1.1.0
      '@sveltejs/vite-plugin-svelte': 7.5.0(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))
      cookie: 2.0.2
      devalue: 6.0.4
      esm-env: 1.2.2
      magic-string: 1.5.4
      mrmime: 2.0.1
      sirv: 3.0.2
      svelte: 5.66.0
      vite: 8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)

  '@sveltejs/vite-plugin-svelte@7.5.0(svelte@5.66.0)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))':
    dependencies:
      '@jridgewell/remapping': 2.3.5
      obug: 3.0.0
      svelte: 5.66.0
      vite: 8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)
      vitefu: 1.1.4(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))

  '@telegraf/types@7.1.0': {}

  '@tybys/wasm-util@0.10.5':
    dependencies:
      tslib: 2.9.1
    optional: true

  '@types/content-disposition@0.5.9': {}

  '@types/estree@1.0.11': {}

  '@types/http-cache-semantics@4.2.0': {}

  '@types/node@26.6.13':
    dependencies:
      undici-types: 8.9.0

  '@types/readable-stream@4.0.25':
    dependencies:
      '@types/node': 26.6.13

  '@types/resolve@1.20.2': {}

  '@types/ws@8.18.2':
    dependencies:
      '@types/node': 26.6.13

  '@vercel/nft@1.11.36(rollup@4.71.1)(supports-color@10.2.2)':
    dependencies:
      '@mapbox/node-pre-gyp': 2.0.3(supports-color@10.2.2)
      '@rollup/pluginutils': 5.6.1(rollup@4.71.1)
      acorn: 8.19.2
      acorn-import-attributes: 1.9.5(acorn@8.19.2)
      async-sema: 3.1.1
      bindings: 1.5.0
      estree-walker: 2.0.2
      glob: 15.0.26
      picomatch: 4.0.7
    transitivePeerDependencies:
      - encoding
      - rollup
      - supports-color

  '@verdaccio/auth@8.1.3(supports-color@10.2.2)':
    dependencies:
      '@verdaccio/config': 8.3.0(supports-color@10.2.2)
      '@verdaccio/core': 8.3.0
      '@verdaccio/loaders': 8.1.3(supports-color@10.2.2)
      '@verdaccio/signature': 8.1.3(supports-color@10.2.2)
      debug: 4.4.3(supports-color@10.2.2)
      lodash: 4.18.1
      verdaccio-htpasswd: 13.1.3(supports-color@10.2.2)
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/config@8.3.0(supports-color@10.2.2)':
    dependencies:
      '@verdaccio/core': 8.3.0
      debug: 4.4.3(supports-color@10.2.2)
      js-yaml: 5.2.2
      lodash: 4.18.1
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/core@8.3.0':
    dependencies:
      ajv: 8.20.0
      http-errors: 2.0.1
      http-status-codes: 2.3.0
      lodash: 4.18.1
      minimatch: 10.2.6
      process-warning: 1.0.0
      semver: 7.8.5

  '@verdaccio/file-locking@13.1.0':
    dependencies:
      lockfile: 1.0.4

  '@verdaccio/hooks@8.1.4(supports-color@10.2.2)':
    dependencies:
      '@verdaccio/core': 8.3.0
      '@verdaccio/logger': 8.1.3(supports-color@10.2.2)
      debug: 4.4.3(supports-color@10.2.2)
      got: 15.1.0
      handlebars: 4.7.9
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/loaders@8.1.3(supports-color@10.2.2)':
    dependencies:
      '@verdaccio/core': 8.3.0
      debug: 4.4.3(supports-color@10.2.2)
      lodash: 4.18.1
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/local-storage-legacy@11.4.3(supports-color@10.2.2)':
    dependencies:
      '@verdaccio/core': 8.3.0
      '@verdaccio/file-locking': 13.1.0
      '@verdaccio/streams': 10.3.0
      debug: 4.4.3(supports-color@10.2.2)
      globby: 11.1.0
      lodash: 4.18.1
      lowdb: 1.0.0
      mkdirp: 1.0.4
      sanitize-filename: 1.6.4
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/logger-commons@8.1.3(supports-color@10.2.2)':
    dependencies:
      '@verdaccio/core': 8.3.0
      '@verdaccio/logger-prettify': 8.1.0
      colorette: 2.0.20
      debug: 4.4.3(supports-color@10.2.2)
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/logger-prettify@8.1.0':
    dependencies:
      colorette: 2.0.20
      dayjs: 1.11.18
      lodash: 4.18.1
      on-exit-leak-free: 2.1.2
      pino-abstract-transport: 1.2.0
      sonic-boom: 3.8.1

  '@verdaccio/logger@8.1.3(supports-color@10.2.2)':
    dependencies:
      '@verdaccio/logger-commons': 8.1.3(supports-color@10.2.2)
      pino: 9.14.0
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/middleware@8.1.4(supports-color@10.2.2)':
    dependencies:
      '@verdaccio/config': 8.3.0(supports-color@10.2.2)
      '@verdaccio/core': 8.3.0
      '@verdaccio/url': 13.1.3(supports-color@10.2.2)
      debug: 4.4.3(supports-color@10.2.2)
      express: 4.22.3(supports-color@10.2.2)
      express-rate-limit: 5.5.1
      lodash: 4.18.1
      lru-cache: 7.18.3
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/package-filter@13.2.1(supports-color@10.2.2)':
    dependencies:
      '@verdaccio/core': 8.3.0
      debug: 4.4.3(supports-color@10.2.2)
      semver: 7.8.5
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/search-indexer@8.1.0(supports-color@10.2.2)':
    dependencies:
      debug: 4.4.3(supports-color@10.2.2)
      fuse.js: 7.3.0
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/signature@8.1.3(supports-color@10.2.2)':
    dependencies:
      '@verdaccio/config': 8.3.0(supports-color@10.2.2)
      '@verdaccio/core': 8.3.0
      debug: 4.4.3(supports-color@10.2.2)
      jsonwebtoken: 9.0.3
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/streams@10.3.0': {}

  '@verdaccio/tarball@13.1.3(bare-buffer@3.7.5)(supports-color@10.2.2)':
    dependencies:
      '@verdaccio/core': 8.3.0
      '@verdaccio/url': 13.1.3(supports-color@10.2.2)
      debug: 4.4.3(supports-color@10.2.2)
      gunzip-maybe: 1.4.2
      tar-stream: 3.2.0(bare-buffer@3.7.5)
    transitivePeerDependencies:
      - bare-abort-controller
      - bare-buffer
      - react-native-b4a
      - supports-color

  '@verdaccio/ui-theme@9.0.0-next-9.31(supports-color@10.2.2)':
    dependencies:
      debug: 4.4.3(supports-color@10.2.2)
    transitivePeerDependencies:
      - supports-color

  '@verdaccio/url@13.1.3(supports-color@10.2.2)':
    dependencies:
      '@verdaccio/core': 8.3.0
      debug: 4.4.3(supports-color@10.2.2)
      validator: 13.15.26
    transitivePeerDependencies:
      - supports-color

  '@zeit/schemas@2.36.0': {}

  JSONStream@1.3.5:
    dependencies:
      jsonparse: 1.3.1
      through: 2.3.8

  a-sync-waterfall@1.0.1: {}

  abbrev@1.1.1: {}

  abbrev@2.0.0: {}

  abbrev@3.0.1: {}

  abort-controller@3.0.0:
    dependencies:
      event-target-shim: 5.0.1

  accepts@1.3.9:
    dependencies:
      mime-types: 2.1.35
      negotiator: 0.6.5

  accepts@2.0.0:
    dependencies:
      mime-types: 3.0.2
      negotiator: 1.1.0

  acorn-import-attributes@1.9.5(acorn@8.19.2):
    dependencies:
      acorn: 8.19.2

  acorn-walk@8.3.5:
    dependencies:
      acorn: 8.19.0

  acorn@8.19.0: {}

  acorn@8.19.2: {}

  address@2.0.3: {}

  agent-base@6.0.2(supports-color@10.2.2):
    dependencies:
      debug: 4.4.3(supports-color@10.2.2)
    transitivePeerDependencies:
      - supports-color

  agent-base@7.1.4: {}

  ajv-formats@3.0.1:
    dependencies:
      ajv: 8.21.0

  ajv@8.18.0:
    dependencies:
      fast-deep-equal: 3.1.5
      fast-uri: 3.1.9
      json-schema-traverse: 1.1.0
      require-from-string: 2.0.2

  ajv@8.20.0:
    dependencies:
      fast-deep-equal: 3.1.5
      fast-uri: 3.1.9
      json-schema-traverse: 1.1.0
      require-from-string: 2.0.2

  ajv@8.21.0:
    dependencies:
      fast-deep-equal: 3.1.5
      fast-uri: 3.1.9
      json-schema-traverse: 1.1.0
      require-from-string: 2.0.2

  amp-message@0.1.2:
    dependencies:
      amp: 0.3.1

  amp@0.3.1: {}

  ansi-align@3.0.1:
    dependencies:
      string-width: 4.2.3

  ansi-colors@4.1.3: {}

  ansi-escapes@7.3.0:
    dependencies:
      environment: 1.1.0

  ansi-regex@5.0.1: {}

  ansi-regex@6.6.0: {}

  ansi-styles@4.3.0:
    dependencies:
      color-convert: 2.0.1

  ansi-styles@6.2.3: {}

  ansis@4.0.0-node10: {}

  any-promise@1.3.0: {}

  anymatch@3.1.3:
    dependencies:
      normalize-path: 3.0.0
      picomatch: 2.3.2

  apache-md5@1.1.8: {}

  append-field@1.0.0: {}

  archiver@8.0.0(bare-buffer@3.7.5):
    dependencies:
      async: 3.2.6
      buffer-crc32: 1.0.0
      is-stream: 4.0.1
      lazystream: 1.0.1
      normalize-path: 3.0.0
      readable-stream: 4.8.0
      readdir-glob: 3.0.1
      tar-stream: 3.3.0(bare-buffer@3.7.5)
      zip-stream: 7.0.5
    transitivePeerDependencies:
      - bare-abort-controller
      - bare-buffer
      - react-native-b4a

  arg@5.0.2: {}

  argparse@1.0.10:
    dependencies:
      sprintf-js: 1.0.3

  argparse@2.0.1: {}

  array-buffer-byte-length@1.0.2:
    dependencies:
      call-bound: 1.0.4
      is-array-buffer: 3.0.5

  array-differ@4.0.0: {}

  array-flatten@1.1.1: {}

  array-union@2.1.0: {}

  array-union@3.0.1: {}

  asap@2.0.6: {}

  asn1@0.2.6:
    dependencies:
      safer-buffer: 2.1.2

  assert-plus@1.0.0: {}

  async-function@1.0.0: {}

  async-generator-function@1.0.0: {}

  async-mutex@0.5.0:
    dependencies:
      tslib: 2.9.1

  async-sema@3.1.1: {}

  async@2.6.4:
    dependencies:
      lodash: 4.18.1

  async@3.2.6: {}

  asynckit@0.4.0: {}

  atomic-sleep@1.0.0: {}

  available-typed-arrays@1.0.7:
    dependencies:
      possible-typed-array-names: 1.1.0

  await-event@2.1.0: {}

  await-first@1.0.0:
    dependencies:
      ee-first: 1.1.1

  aws-sign2@0.7.0: {}

  aws-ssl-profiles@1.1.2: {}

  aws4@1.13.2: {}

  axios@1.21.1(debug@4.3.7(supports-color@10.2.2))(supports-color@10.2.2):
    dependencies:
      follow-redirects: 1.16.3(debug@4.3.7(supports-color@10.2.2))
      form-data: 4.0.7
      https-proxy-agent: 5.0.2(supports-color@10.2.2)
      proxy-from-env: 2.1.0
    transitivePeerDependencies:
      - debug
      - supports-color

  b4a@1.9.2: {}

  balanced-match@1.0.2: {}

  balanced-match@4.0.4: {}

  bare-buffer@3.7.5: {}

  bare-events@2.10.4: {}

  bare-fs@4.11.0(bare-buffer@3.7.5):
    dependencies:
      bare-events: 2.10.4
      bare-path: 3.1.3
      bare-stream: 2.13.5(bare-buffer@3.7.5)(bare-events@2.10.4)
      bare-url: 2.7.0
    optionalDependencies:
      bare-buffer: 3.7.5
    transitivePeerDependencies:
      - bare-abort-controller
      - react-native-b4a

  bare-path@3.1.3: {}

  bare-stream@2.13.5(bare-buffer@3.7.5)(bare-events@2.10.4):
    dependencies:
      b4a: 1.9.2
      streamx: 2.28.1
      teex: 1.0.1
    optionalDependencies:
      bare-buffer: 3.7.5
      bare-events: 2.10.4
    transitivePeerDependencies:
      - react-native-b4a

  bare-url@2.7.0:
    dependencies:
      bare-buffer: 3.7.5
      bare-path: 3.1.3

  base64-js@1.5.1: {}

  basic-auth@2.0.1:
    dependencies:
      safe-buffer: 5.1.2

  bcrypt-pbkdf@1.0.2:
    dependencies:
      tweetnacl: 0.14.5

  bcryptjs@2.4.3: {}

  bcryptjs@3.0.3: {}

  better-sqlite3@13.3.0:
    dependencies:
      node-addon-api: 8.9.2

  binary-extensions@2.3.0: {}

  bindings@1.5.0:
    dependencies:
      file-uri-to-path: 1.0.0

  bl@6.1.6:
    dependencies:
      '@types/readable-stream': 4.0.25
      buffer: 6.0.3
      inherits: 2.0.4
      readable-stream: 4.8.0

  black-hole-stream@0.0.1: {}

  body-parser@1.20.9(supports-color@10.2.2):
    dependencies:
      bytes: 3.1.2
      content-type: 1.0.5
      debug: 2.6.9(supports-color@10.2.2)
      depd: 2.0.0
      destroy: 1.2.0
      http-errors: 2.0.1
      iconv-lite: 0.4.25
      on-finished: 2.4.2
      qs: 6.16.3
      raw-body: 2.5.3
      type-is: 1.6.18
      unpipe: 1.0.0
    transitivePeerDependencies:
      - supports-color

  body-parser@2.4.0(supports-color@10.2.2):
    dependencies:
      bytes: 3.1.2
      content-type: 2.1.0
      debug: 4.4.3(supports-color@10.2.2)
      http-errors: 2.0.1
      iconv-lite: 0.7.4
      on-finished: 2.4.2
      qs: 6.17.2
      raw-body: 3.0.2
      type-is: 2.1.0
    transitivePeerDependencies:
      - supports-color

  boolbase@1.0.0: {}

  boxen@7.0.0:
    dependencies:
      ansi-align: 3.0.1
      camelcase: 7.0.1
      chalk: 5.0.1
      cli-boxes: 3.0.0
      string-width: 5.1.2
      type-fest: 2.19.0
      widest-line: 4.0.1
      wrap-ansi: 8.1.0

  brace-expansion@1.1.22:
    dependencies:
      balanced-match: 1.0.2
      concat-map: 0.0.1

  brace-expansion@2.1.8:
    dependencies:
      balanced-match: 1.0.2

  brace-expansion@5.1.6:
    dependencies:
      balanced-match: 4.0.4

  braces@3.0.3:
    dependencies:
      fill-range: 7.1.1

  broker-factory@3.1.16:
    dependencies:
      '@babel/runtime': 7.29.22
      fast-unique-numbers: 9.0.27
      tslib: 2.9.1
      worker-factory: 7.0.51

  browserify-zlib@0.1.4:
    dependencies:
      pako: 0.2.9

  buffer-alloc-unsafe@1.1.0: {}

  buffer-alloc@1.2.0:
    dependencies:
      buffer-alloc-unsafe: 1.1.0
      buffer-fill: 1.0.0

  buffer-crc32@1.0.0: {}

  buffer-equal-constant-time@1.0.1: {}

  buffer-fill@1.0.0: {}

  buffer-from@1.1.2: {}

  buffer@5.7.1:
    dependencies:
      base64-js: 1.5.1
      ieee754: 1.2.1

  buffer@6.0.3:
    dependencies:
      base64-js: 1.5.1
      ieee754: 1.2.1

  bundle-name@4.1.1:
    dependencies:
      run-applescript: 7.1.0

  busboy@1.6.0:
    dependencies:
      streamsearch: 1.1.0

  byte-counter@0.1.0: {}

  byte@2.0.0(supports-color@10.2.2):
    dependencies:
      debug: 3.2.7(supports-color@10.2.2)
      long: 4.0.0
      utility: 1.18.0
    transitivePeerDependencies:
      - supports-color

  bytes@3.0.0: {}

  bytes@3.1.2: {}

  c12@3.3.4(magicast@0.5.5):
    dependencies:
      chokidar: 5.0.0
      confbox: 0.2.4
      defu: 6.1.7
      dotenv: 17.4.2
      exsolve: 1.3.1
      giget: 3.3.2
      jiti: 2.7.0
      ohash: 2.0.12
      pathe: 2.0.3
      perfect-debounce: 2.1.0
      pkg-types: 2.4.0
      rc9: 3.1.0
    optionalDependencies:
      magicast: 0.5.5

  cache-content-type@2.1.0:
    dependencies:
      mime-types: 2.1.35
      ylru: 2.0.0

  cacheable-lookup@7.0.0: {}

  cacheable-request@13.0.19:
    dependencies:
      '@types/http-cache-semantics': 4.2.0
      get-stream: 9.0.1
      http-cache-semantics: 4.3.0
      keyv: 5.6.0
      mimic-response: 4.0.0
      normalize-url: 8.1.1
      responselike: 4.0.2

  call-bind-apply-helpers@1.0.2:
    dependencies:
      es-errors: 1.3.0
      function-bind: 1.1.2

  call-bind@1.0.9:
    dependencies:
      call-bind-apply-helpers: 1.0.2
      es-define-property: 1.0.3
      get-intrinsic: 1.3.3
      set-function-length: 1.2.2

  call-bound@1.0.4:
    dependencies:
      call-bind-apply-helpers: 1.0.2
      get-intrinsic: 1.3.3

  camelcase@7.0.1: {}

  camelcase@9.0.0: {}

  caseless@0.12.0: {}

  cfork@2.0.0:
    dependencies:
      utility: 2.5.2

  chalk-template@0.4.0:
    dependencies:
      chalk: 4.1.2

  chalk@4.1.2:
    dependencies:
      ansi-styles: 4.3.0
      supports-color: 7.2.0

  chalk@5.0.1: {}

  chan@0.6.1: {}

  cheerio-select@2.1.0:
    dependencies:
      boolbase: 1.0.0
      css-select: 5.2.2
      css-what: 6.2.2
      domelementtype: 2.3.0
      domhandler: 5.0.3
      domutils: 3.2.2

  cheerio@1.2.0:
    dependencies:
      cheerio-select: 2.1.0
      dom-serializer: 2.0.0
      domhandler: 5.0.3
      domutils: 3.2.2
      encoding-sniffer: 0.2.1
      htmlparser2: 10.1.0
      parse5: 7.3.0
      parse5-htmlparser2-tree-adapter: 7.1.0
      parse5-parser-stream: 7.1.2
      undici: 7.30.5
      whatwg-mimetype: 4.0.0

  chokidar@5.0.0:
    dependencies:
      readdirp: 5.1.1

  chownr@3.0.0: {}

  chunk-data@0.1.0: {}

  circular-json-for-egg@1.0.0: {}

  citty@0.1.6:
    dependencies:
      consola: 3.4.2

  citty@0.2.2: {}

  cli-boxes@3.0.0: {}

  cli-table@0.3.11:
    dependencies:
      colors: 1.0.3

  clipanion@4.0.0-rc.4(typanion@3.14.0):
    dependencies:
      typanion: 3.14.0

  cliui@8.0.1:
    dependencies:
      string-width: 4.2.3
      strip-ansi: 6.0.1
      wrap-ansi: 7.0.0

  cliui@9.0.1:
    dependencies:
      string-width: 7.2.0
      strip-ansi: 7.2.0
      wrap-ansi: 9.0.2

  clone@2.1.2: {}

  cluster-client@3.7.0(supports-color@10.2.2):
    dependencies:
      byte: 2.0.0(supports-color@10.2.2)
      co: 4.6.0
      egg-logger: 3.6.1
      is-type-of: 1.4.0
      json-stringify-safe: 5.0.1
      long: 4.0.0
      sdk-base: 4.2.1
      serialize-json: 1.0.3(supports-color@10.2.2)
      tcp-base: 3.2.0
      utility: 2.5.2
    transitivePeerDependencies:
      - supports-color

  cluster-reload@2.0.0: {}

  co-body@6.2.0:
    dependencies:
      '@hapi/bourne': 3.0.0
      inflation: 2.1.0
      qs: 6.17.2
      raw-body: 2.5.3
      type-is: 1.6.18

  co-busboy@2.0.2:
    dependencies:
      black-hole-stream: 0.0.1
      busboy: 1.6.0
      chan: 0.6.1
      inflation: 2.1.0

  co@4.6.0: {}

  color-convert@2.0.1:
    dependencies:
      color-name: 1.1.4

  color-name@1.1.4: {}

  colorette@2.0.20: {}

  colors@1.0.3: {}

  combined-stream@1.0.8:
    dependencies:
      delayed-stream: 1.0.0

  commander@10.0.1: {}

  commander@2.15.1: {}

  commander@2.20.3: {}

  commander@5.1.0: {}

  commist@3.2.0: {}

  commondir@1.0.1: {}

  compatx@0.2.0: {}

  compress-commons@7.0.1:
    dependencies:
      crc-32: 1.2.2
      crc32-stream: 7.0.1
      is-stream: 4.0.1
      normalize-path: 3.0.0
      readable-stream: 4.8.0

  compressible@2.0.18:
    dependencies:
      mime-db: 1.54.0

  compression@1.8.1(supports-color@10.2.2):
    dependencies:
      bytes: 3.1.2
      compressible: 2.0.18
      debug: 2.6.9(supports-color@10.2.2)
      negotiator: 0.6.5
      on-headers: 1.1.0
      safe-buffer: 5.2.1
      vary: 1.1.2
    transitivePeerDependencies:
      - supports-color

  compression@1.8.2(supports-color@10.2.2):
    dependencies:
      bytes: 3.1.2
      compressible: 2.0.18
      debug: 2.6.9(supports-color@10.2.2)
      destroy: 1.2.0
      negotiator: 0.6.5
      on-headers: 1.1.0
      safe-buffer: 5.2.1
      vary: 1.1.2
    transitivePeerDependencies:
      - supports-color

  concat-map@0.0.1: {}

  concat-stream@2.0.0:
    dependencies:
      buffer-from: 1.1.2
      inherits: 2.0.4
      readable-stream: 3.6.2
      typedarray: 0.0.6

  confbox@0.1.8: {}

  confbox@0.2.4: {}

  confbox@0.3.2: {}

  config-chain@1.1.13:
    dependencies:
      ini: 1.3.8
      proto-list: 1.2.4

  connect-pause@0.1.1: {}

  consola@3.4.2: {}

  content-disposition@0.5.2: {}

  content-disposition@0.5.4:
    dependencies:
      safe-buffer: 5.2.1

  content-disposition@1.1.0: {}

  content-disposition@2.0.1: {}

  content-type@1.0.5: {}

  content-type@2.1.0: {}

  cookie-es@1.2.3: {}

  cookie-es@3.1.1: {}

  cookie-parser@1.4.7:
    dependencies:
      cookie: 0.7.2
      cookie-signature: 1.0.6

  cookie-signature@1.0.6: {}

  cookie-signature@1.0.7: {}

  cookie-signature@1.2.2: {}

  cookie@0.7.2: {}

  cookie@1.1.1: {}

  cookie@2.0.2: {}

  copy-to@2.0.1: {}

  core-util-is@1.0.2: {}

  core-util-is@1.0.3: {}

  cors@2.8.6:
    dependencies:
      object-assign: 4.1.1
      vary: 1.1.2

  crc-32@1.2.2: {}

  crc32-stream@7.0.1:
    dependencies:
      crc-32: 1.2.2
      readable-stream: 4.8.0

  crc@3.8.0:
    dependencies:
      buffer: 5.7.1

  cron-parser@4.9.0:
    dependencies:
      luxon: 3.7.2

  croner@11.2.3: {}

  croner@4.1.97: {}

  cronosjs@1.7.1: {}

  cross-spawn@7.1.2:
    dependencies:
      path-key: 3.1.1
      shebang-command: 2.0.0
      which: 2.0.2

  crossws@0.3.5:
    dependencies:
      uncrypto: 0.1.3

  crossws@0.4.17: {}

  csrf@3.1.0:
    dependencies:
      rndm: 1.2.0
      tsscmp: 1.0.6
      uid-safe: 2.1.5

  css-select@5.2.2:
    dependencies:
      boolbase: 1.0.0
      css-what: 6.2.2
      domhandler: 5.0.3
      domutils: 3.2.2
      nth-check: 2.1.1

  css-what@6.2.2: {}

  cssfilter@0.0.10: {}

  dashdash@1.14.1:
    dependencies:
      assert-plus: 1.0.0

  dayjs@1.11.15: {}

  dayjs@1.11.18: {}

  dayjs@1.11.23: {}

  db0@0.3.4(better-sqlite3@13.3.0)(mysql2@3.27.0(@types/node@26.6.13)):
    optionalDependencies:
      better-sqlite3: 13.3.0
      mysql2: 3.27.0(@types/node@26.6.13)

  debounce@3.0.0: {}

  debug@2.6.9(supports-color@10.2.2):
    dependencies:
      ms: 2.0.0
    optionalDependencies:
      supports-color: 10.2.2

  debug@3.1.0(supports-color@10.2.2):
    dependencies:
      ms: 2.0.0
    optionalDependencies:
      supports-color: 10.2.2

  debug@3.2.7(supports-color@10.2.2):
    dependencies:
      ms: 2.1.3
    optionalDependencies:
      supports-color: 10.2.2

  debug@4.3.7(supports-color@10.2.2):
    dependencies:
      ms: 2.1.3
    optionalDependencies:
      supports-color: 10.2.2

  debug@4.4.3(supports-color@10.2.2):
    dependencies:
      ms: 2.1.3
    optionalDependencies:
      supports-color: 10.2.2

  decompress-response@10.0.0:
    dependencies:
      mimic-response: 4.0.0

  deep-equal@2.2.3:
    dependencies:
      array-buffer-byte-length: 1.0.2
      call-bind: 1.0.9
      es-get-iterator: 1.1.3
      get-intrinsic: 1.3.3
      is-arguments: 1.2.0
      is-array-buffer: 3.0.5
      is-date-object: 1.1.0
      is-regex: 1.2.1
      is-shared-array-buffer: 1.0.4
      isarray: 2.0.5
      object-is: 1.1.6
      object-keys: 1.1.1
      object.assign: 4.1.7
      regexp.prototype.flags: 1.5.4
      side-channel: 1.1.1
      which-boxed-primitive: 1.1.1
      which-collection: 1.0.2
      which-typed-array: 1.1.24

  deep-extend@0.6.0: {}

  deepmerge@4.3.1: {}

  default-browser-id@5.0.1: {}

  default-browser@5.5.1:
    dependencies:
      bundle-name: 4.1.1
      default-browser-id: 5.0.1

  define-data-property@1.1.5:
    dependencies:
      es-define-property: 1.0.3
      es-errors: 1.3.0
      gopd: 1.2.0

  define-lazy-prop@3.0.0: {}

  define-properties@1.2.1:
    dependencies:
      define-data-property: 1.1.5
      has-property-descriptors: 1.0.3
      object-keys: 1.1.1

  defu@6.1.7: {}

  delayed-stream@1.0.0: {}

  denque@2.1.0: {}

  depd@2.0.0: {}

  destr@2.0.5: {}

  destroy@1.2.0: {}

  detect-libc@2.1.2: {}

  detect-port@2.1.0:
    dependencies:
      address: 2.0.3

  devalue@6.0.4: {}

  dir-glob@3.0.1:
    dependencies:
      path-type: 4.0.0

  dom-serializer@2.0.0:
    dependencies:
      domelementtype: 2.3.0
      domhandler: 5.0.3
      entities: 4.5.0

  domelementtype@2.3.0: {}

  domhandler@5.0.3:
    dependencies:
      domelementtype: 2.3.0

  domutils@3.2.2:
    dependencies:
      dom-serializer: 2.0.0
      domelementtype: 2.3.0
      domhandler: 5.0.3

  dot-prop@10.2.0:
    dependencies:
      type-fest: 5.10.0

  dotenv@17.4.2: {}

  dunder-proto@1.0.1:
    dependencies:
      call-bind-apply-helpers: 1.0.2
      es-errors: 1.3.0
      gopd: 1.2.0

  duplexer@0.1.2: {}

  duplexify@3.7.1:
    dependencies:
      end-of-stream: 1.4.5
      inherits: 2.0.4
      readable-stream: 2.3.8
      stream-shift: 1.0.3

  eastasianwidth@0.2.0: {}

  ecc-jsbn@0.1.2:
    dependencies:
      jsbn: 0.1.1
      safer-buffer: 2.1.2

  ecdsa-sig-formatter@1.0.11:
    dependencies:
      safe-buffer: 5.2.1

  editorconfig@1.0.7:
    dependencies:
      '@one-ini/wasm': 0.1.1
      commander: 10.0.1
      minimatch: 9.0.9
      semver: 7.8.6

  ee-first@1.1.1: {}

  egg-errors@2.3.2: {}

  egg-logger@3.6.1:
    dependencies:
      chalk: 4.1.2
      circular-json-for-egg: 1.0.0
      depd: 2.0.0
      egg-errors: 2.3.2
      iconv-lite: 0.6.3
      utility: 2.5.2

  egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3):
    dependencies:
      '@eggjs/ajv-plugin': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/aop-plugin': 4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/cluster': 4.2.0
      '@eggjs/controller-plugin': 4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/cookies': 4.2.0
      '@eggjs/core': 7.2.0
      '@eggjs/dal-plugin': 4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(@types/node@26.6.13)(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/development': 5.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))
      '@eggjs/errors': 3.2.0
      '@eggjs/eventbus-plugin': 4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/extend2': 5.2.0
      '@eggjs/i18n': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))
      '@eggjs/jsonp': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))
      '@eggjs/logrotator': 5.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))
      '@eggjs/multipart': 5.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))
      '@eggjs/onerror': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))
      '@eggjs/orm-plugin': 4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/schedule': 6.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))
      '@eggjs/schedule-plugin': 4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/security': 5.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))
      '@eggjs/session': 5.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))
      '@eggjs/static': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))
      '@eggjs/tegg': 4.2.0(@eggjs/tegg-plugin@4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(@types/node@26.6.13)(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-config': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/tegg-plugin': 4.2.0(@eggjs/tegg-config@4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3))(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))(supports-color@10.2.2)(zod@4.7.3)
      '@eggjs/utils': 5.2.0
      '@eggjs/view': 4.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))
      '@eggjs/watcher': 5.2.0(egg@4.3.0(@types/node@26.6.13)(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2)(zod@4.7.3))
      circular-json-for-egg: 1.0.0
      cluster-client: 3.7.0(supports-color@10.2.2)
      egg-logger: 3.6.1
      graceful: 2.0.0
      humanize-ms: 2.0.0
      is-type-of: 2.2.0
      koa-bodyparser: 4.4.1
      koa-override: 4.0.0
      onelogger: 1.0.1
      performance-ms: 1.1.0
      sendmessage: 3.0.2
      type-fest: 5.10.0
      urllib: 4.9.2
      utility: 2.5.2
    transitivePeerDependencies:
      - '@cfworker/json-schema'
      - '@types/node'
      - bufferutil
      - chokidar
      - mysql
      - mysql2
      - pg
      - sql.js
      - sqlite3
      - supports-color
      - utf-8-validate
      - zod

  emoji-regex@10.6.0: {}

  emoji-regex@8.0.0: {}

  emoji-regex@9.2.2: {}

  encodeurl@2.0.3: {}

  encoding-sniffer@0.2.1:
    dependencies:
      iconv-lite: 0.6.3
      whatwg-encoding: 3.1.1

  end-of-stream@1.4.5:
    dependencies:
      once: 1.4.0

  enquirer@2.4.1:
    dependencies:
      ansi-colors: 4.1.3
      strip-ansi: 6.0.1

  entities@4.5.0: {}

  entities@6.0.1: {}

  entities@7.0.1: {}

  envinfo@7.21.0: {}

  environment@1.1.0: {}

  error-stack-parser-es@1.0.5: {}

  errorhandler@1.5.2:
    dependencies:
      accepts: 1.3.9
      escape-html: 1.0.3

  es-define-property@1.0.3: {}

  es-errors@1.3.0: {}

  es-get-iterator@1.1.3:
    dependencies:
      call-bind: 1.0.9
      get-intrinsic: 1.3.3
      has-symbols: 1.1.0
      is-arguments: 1.2.0
      is-map: 2.0.3
      is-set: 2.0.3
      is-string: 1.1.1
      isarray: 2.0.5
      stop-iteration-iterator: 1.1.0

  es-object-atoms@1.1.2:
    dependencies:
      es-errors: 1.3.0

  es-set-tostringtag@2.1.1:
    dependencies:
      es-errors: 1.3.0
      get-intrinsic: 1.3.3
      has-tostringtag: 1.0.2
      hasown: 2.0.4

  esbuild@0.28.2:
    optionalDependencies:
      '@esbuild/aix-ppc64': 0.28.2
      '@esbuild/android-arm': 0.28.2
      '@esbuild/android-arm64': 0.28.2
      '@esbuild/android-x64': 0.28.2
      '@esbuild/darwin-arm64': 0.28.2
      '@esbuild/darwin-x64': 0.28.2
      '@esbuild/freebsd-arm64': 0.28.2
      '@esbuild/freebsd-x64': 0.28.2
      '@esbuild/linux-arm': 0.28.2
      '@esbuild/linux-arm64': 0.28.2
      '@esbuild/linux-ia32': 0.28.2
      '@esbuild/linux-loong64': 0.28.2
      '@esbuild/linux-mips64el': 0.28.2
      '@esbuild/linux-ppc64': 0.28.2
      '@esbuild/linux-riscv64': 0.28.2
      '@esbuild/linux-s390x': 0.28.2
      '@esbuild/linux-x64': 0.28.2
      '@esbuild/netbsd-arm64': 0.28.2
      '@esbuild/netbsd-x64': 0.28.2
      '@esbuild/openbsd-arm64': 0.28.2
      '@esbuild/openbsd-x64': 0.28.2
      '@esbuild/openharmony-arm64': 0.28.2
      '@esbuild/sunos-x64': 0.28.2
      '@esbuild/win32-arm64': 0.28.2
      '@esbuild/win32-ia32': 0.28.2
      '@esbuild/win32-x64': 0.28.2

  escalade@3.2.0: {}

  escape-html@1.0.3: {}

  escape-string-regexp@4.0.0: {}

  escape-string-regexp@5.0.0: {}

  esm-env@1.2.2: {}

  esprima@4.0.1: {}

  esrap@2.5.2: {}

  estree-walker@2.0.2: {}

  estree-walker@3.0.3:
    dependencies:
      '@types/estree': 1.0.11

  etag@1.8.1: {}

  event-stream@4.0.1:
    dependencies:
      duplexer: 0.1.2
      from: 0.1.7
      map-stream: 0.0.7
      pause-stream: 0.0.11
      split: 1.0.1
      stream-combiner: 0.2.2
      through: 2.3.8

  event-target-shim@5.0.1: {}

  eventemitter2@6.4.9: {}

  events-universal@1.0.1:
    dependencies:
      bare-events: 2.10.4
    transitivePeerDependencies:
      - bare-abort-controller

  events@3.3.0: {}

  eventsource-parser@3.1.2: {}

  eventsource@3.0.7:
    dependencies:
      eventsource-parser: 3.1.2

  express-rate-limit@5.5.1: {}

  express-rate-limit@8.7.6(express@5.3.0(supports-color@10.2.2))(supports-color@10.2.2):
    dependencies:
      debug: 4.4.3(supports-color@10.2.2)
      express: 5.3.0(supports-color@10.2.2)
      ip-address: 10.7.9
    transitivePeerDependencies:
      - supports-color

  express-session@1.19.0(supports-color@10.2.2):
    dependencies:
      cookie: 0.7.2
      cookie-signature: 1.0.7
      debug: 2.6.9(supports-color@10.2.2)
      depd: 2.0.0
      on-headers: 1.1.0
      parseurl: 1.3.3
      safe-buffer: 5.2.1
      uid-safe: 2.1.5
    transitivePeerDependencies:
      - supports-color

  express-urlrewrite@1.4.0(supports-color@10.2.2):
    dependencies:
      debug: 4.4.3(supports-color@10.2.2)
      path-to-regexp: 1.9.0
    transitivePeerDependencies:
      - supports-color

  express@4.22.3(supports-color@10.2.2):
    dependencies:
      accepts: 1.3.9
      array-flatten: 1.1.1
      body-parser: 1.20.9(supports-color@10.2.2)
      content-disposition: 0.5.4
      content-type: 1.0.5
      cookie: 0.7.2
      cookie-signature: 1.0.7
      debug: 2.6.9(supports-color@10.2.2)
      depd: 2.0.0
      encodeurl: 2.0.3
      escape-html: 1.0.3
      etag: 1.8.1
      finalhandler: 1.3.2(supports-color@10.2.2)
      fresh: 0.5.2
      http-errors: 2.0.1
      merge-descriptors: 1.0.3
      methods: 1.1.2
      on-finished: 2.4.2
      parseurl: 1.3.3
      path-to-regexp: 0.1.13
      proxy-addr: 2.0.8
      qs: 6.16.3
      range-parser: 1.2.1
      safe-buffer: 5.2.1
      send: 0.19.2(supports-color@10.2.2)
      serve-static: 1.16.3(supports-color@10.2.2)
      setprototypeof: 1.2.0
      statuses: 2.0.2
      type-is: 1.6.18
      utils-merge: 1.0.1
      vary: 1.1.2
    transitivePeerDependencies:
      - supports-color

  express@5.3.0(supports-color@10.2.2):
    dependencies:
      accepts: 2.0.0
      body-parser: 2.4.0(supports-color@10.2.2)
      content-disposition: 2.0.1
      content-type: 2.1.0
      cookie: 0.7.2
      cookie-signature: 1.2.2
      debug: 4.4.3(supports-color@10.2.2)
      depd: 2.0.0
      encodeurl: 2.0.3
      escape-html: 1.0.3
      etag: 1.8.1
      finalhandler: 2.1.1(supports-color@10.2.2)
      fresh: 2.0.0
      http-errors: 2.0.1
      merge-descriptors: 2.0.0
      mime-types: 3.0.2
      on-finished: 2.4.2
      once: 1.4.0
      parseurl: 1.3.3
      proxy-addr: 2.0.8
      qs: 6.17.2
      range-parser: 1.3.0
      router: 2.3.0(supports-color@10.2.2)
      send: 1.2.1(supports-color@10.2.2)
      serve-static: 2.2.1(supports-color@10.2.2)
      statuses: 2.0.2
      type-is: 2.1.0
      vary: 1.1.2
    transitivePeerDependencies:
      - supports-color

  exsolve@1.3.1: {}

  extend-shallow@2.0.1:
    dependencies:
      is-extendable: 0.1.1

  extend2@1.0.1: {}

  extend2@4.0.0: {}

  extend@3.0.2: {}

  extrareqp2@1.0.0(debug@4.3.7(supports-color@10.2.2)):
    dependencies:
      follow-redirects: 1.16.3(debug@4.3.7(supports-color@10.2.2))
    transitivePeerDependencies:
      - debug

  extsprintf@1.3.0: {}

  fast-deep-equal@3.1.5: {}

  fast-fifo@1.3.2: {}

  fast-glob@3.3.3:
    dependencies:
      '@nodelib/fs.stat': 2.0.5
      '@nodelib/fs.walk': 1.2.8
      glob-parent: 5.1.2
      merge2: 1.4.1
      micromatch: 4.0.8

  fast-json-patch@3.1.1: {}

  fast-unique-numbers@9.0.27:
    dependencies:
      '@babel/runtime': 7.29.22
      tslib: 2.9.1

  fast-uri@3.1.9: {}

  fastq@1.20.5:
    dependencies:
      reusify: 1.1.0

  fdir@6.5.0(picomatch@4.0.7):
    optionalDependencies:
      picomatch: 4.0.7

  file-uri-to-path@1.0.0: {}

  fill-range@7.1.1:
    dependencies:
      to-regex-range: 5.0.1

  finalhandler@1.3.2(supports-color@10.2.2):
    dependencies:
      debug: 2.6.9(supports-color@10.2.2)
      encodeurl: 2.0.3
      escape-html: 1.0.3
      on-finished: 2.4.2
      parseurl: 1.3.3
      statuses: 2.0.2
      unpipe: 1.0.0
    transitivePeerDependencies:
      - supports-color

  finalhandler@2.1.1(supports-color@10.2.2):
    dependencies:
      debug: 4.4.3(supports-color@10.2.2)
      encodeurl: 2.0.3
      escape-html: 1.0.3
      on-finished: 2.4.2
      parseurl: 1.3.3
      statuses: 2.0.2
    transitivePeerDependencies:
      - supports-color

  follow-redirects@1.16.3(debug@4.3.7(supports-color@10.2.2)):
    optionalDependencies:
      debug: 4.3.7(supports-color@10.2.2)

  for-each@0.3.5:
    dependencies:
      is-callable: 1.2.8

  foreground-child@3.3.1:
    dependencies:
      cross-spawn: 7.1.2
      signal-exit: 4.1.0

  forever-agent@0.6.1: {}

  form-data-encoder@4.1.1: {}

  form-data@4.0.6:
    dependencies:
      asynckit: 0.4.0
      combined-stream: 1.0.8
      es-set-tostringtag: 2.1.1
      hasown: 2.0.4
      mime-types: 2.1.35

  form-data@4.0.7:
    dependencies:
      asynckit: 0.4.0
      combined-stream: 1.0.8
      es-set-tostringtag: 2.1.1
      hasown: 2.0.4
      mime-types: 2.1.35

  formstream@1.5.3:
    dependencies:
      destroy: 1.2.0
      mime: 2.6.0
      node-hex: 1.0.1
      pause-stream: 0.0.11

  forwarded@0.2.0: {}

  fresh@0.5.2: {}

  fresh@2.0.0: {}

  from@0.1.7: {}

  fs-extra@11.4.1:
    dependencies:
      graceful-fs: 4.2.12
      jsonfile: 6.2.1
      universalify: 2.0.1

  fs-readdir-recursive@1.1.0: {}

  fsevents@2.3.3:
    optional: true

  function-bind@1.1.2: {}

  functions-have-names@1.2.3: {}

  fuse.js@7.3.0: {}

  gals@1.0.2: {}

  generate-function@2.3.1:
    dependencies:
      is-property: 1.0.2

  generator-function@2.0.1: {}

  get-caller-file@2.0.5: {}

  get-east-asian-width@1.7.0: {}

  get-intrinsic@1.3.3:
    dependencies:
      async-function: 1.0.0
      async-generator-function: 1.0.0
      call-bind-apply-helpers: 1.0.2
      es-define-property: 1.0.3
      es-errors: 1.3.0
      es-object-atoms: 1.1.2
      function-bind: 1.1.2
      generator-function: 2.0.1
      get-proto: 1.0.1
      gopd: 1.2.0
      has-symbols: 1.1.0
      hasown: 2.0.4
      math-intrinsics: 1.1.0

  get-port-please@3.2.0: {}

  get-proto@1.0.1:
    dependencies:
      dunder-proto: 1.0.1
      es-object-atoms: 1.1.2

  get-ready@3.4.0: {}

  get-stream@9.0.1:
    dependencies:
      '@sec-ant/readable-stream': 0.4.1
      is-stream: 4.0.1

  getpass@0.1.7:
    dependencies:
      assert-plus: 1.0.0

  giget@3.3.2: {}

  glob-parent@5.1.2:
    dependencies:
      is-glob: 4.0.3

  glob@10.5.0:
    dependencies:
      foreground-child: 3.3.1
      jackspeak: 3.4.3
      minimatch: 9.0.9
      minipass: 7.1.3
      package-json-from-dist: 1.0.1
      path-scurry: 1.11.1

  glob@15.0.26:
    dependencies:
      minimatch: 11.0.37
      path-scurry: 4.1.9

  globby@11.1.0:
    dependencies:
      array-union: 2.1.0
      dir-glob: 3.0.1
      fast-glob: 3.3.3
      ignore: 5.3.2
      merge2: 1.4.1
      slash: 3.0.0

  globby@16.2.4:
    dependencies:
      '@sindresorhus/merge-streams': 4.0.0
      fast-glob: 3.3.3
      ignore: 7.0.21
      is-path-inside: 4.0.0
      micromatch: 4.0.8
      slash: 5.1.0
      unicorn-magic: 0.4.1

  gopd@1.2.0: {}

  got@14.6.6:
    dependencies:
      '@sindresorhus/is': 7.2.0
      byte-counter: 0.1.0
      cacheable-lookup: 7.0.0
      cacheable-request: 13.0.19
      decompress-response: 10.0.0
      form-data-encoder: 4.1.1
      http2-wrapper: 2.2.4
      keyv: 5.6.0
      lowercase-keys: 3.0.0
      p-cancelable: 4.0.1
      responselike: 4.0.2
      type-fest: 4.41.0

  got@15.1.0:
    dependencies:
      '@sindresorhus/is': 8.1.0
      byte-counter: 0.1.0
      cacheable-lookup: 7.0.0
      cacheable-request: 13.0.19
      chunk-data: 0.1.0
      decompress-response: 10.0.0
      http2-wrapper: 2.2.4
      keyv: 5.6.0
      lowercase-keys: 4.0.1
      responselike: 4.0.2
      type-fest: 5.10.0
      uint8array-extras: 1.6.0

  graceful-fs@4.2.12: {}

  graceful-process@2.2.0:
    dependencies:
      read-env-value: 1.1.0

  graceful@2.0.0:
    dependencies:
      '@fengmk2/ps-tree': 2.0.2
      humanize-ms: 2.0.0

  gunzip-maybe@1.4.2:
    dependencies:
      browserify-zlib: 0.1.4
      is-deflate: 1.0.0
      is-gzip: 1.0.0
      peek-stream: 1.1.3
      pumpify: 1.5.1
      through2: 2.0.5

  gzip-size@7.0.0:
    dependencies:
      duplexer: 0.1.2

  h3@1.15.11:
    dependencies:
      cookie-es: 1.2.3
      crossws: 0.3.5
      defu: 6.1.7
      destr: 2.0.5
      iron-webcrypto: 1.2.4
      node-mock-http: 1.0.5
      radix3: 1.1.2
      ufo: 1.6.4
      uncrypto: 0.1.3

  handlebars@4.7.9:
    dependencies:
      minimist: 1.2.8
      neo-async: 2.6.2
      source-map: 0.6.1
      wordwrap: 1.0.0
    optionalDependencies:
      uglify-js: 3.19.3

  has-bigints@1.1.0: {}

  has-flag@4.0.0: {}

  has-flag@5.0.1: {}

  has-property-descriptors@1.0.3:
    dependencies:
      es-define-property: 1.0.3

  has-symbols@1.1.0: {}

  has-tostringtag@1.0.2:
    dependencies:
      has-symbols: 1.1.0

  hash-sum@2.0.0: {}

  hasown@2.0.4:
    dependencies:
      function-bind: 1.1.2

  help-me@5.0.0: {}

  hono@4.13.28: {}

  hookable@5.5.3: {}

  hpagent@1.2.0: {}

  htmlparser2@10.1.0:
    dependencies:
      domelementtype: 2.3.0
      domhandler: 5.0.3
      domutils: 3.2.2
      entities: 7.0.1

  http-cache-semantics@4.3.0: {}

  http-errors@2.0.0:
    dependencies:
      depd: 2.0.0
      inherits: 2.0.4
      setprototypeof: 1.2.0
      statuses: 2.0.1
      toidentifier: 1.0.1

  http-errors@2.0.1:
    dependencies:
      depd: 2.0.0
      inherits: 2.0.4
      setprototypeof: 1.2.0
      statuses: 2.0.2
      toidentifier: 1.0.1

  http-shutdown@1.2.2: {}

  http-signature@1.4.0:
    dependencies:
      assert-plus: 1.0.0
      jsprim: 2.0.2
      sshpk: 1.18.0

  http-status-codes@2.3.0: {}

  http2-wrapper@2.2.4:
    dependencies:
      quick-lru: 5.1.1
      resolve-alpn: 1.2.1

  https-proxy-agent@5.0.1(supports-color@10.2.2):
    dependencies:
      agent-base: 6.0.2(supports-color@10.2.2)
      debug: 4.4.3(supports-color@10.2.2)
    transitivePeerDependencies:
      - supports-color

  https-proxy-agent@5.0.2(supports-color@10.2.2):
    dependencies:
      agent-base: 6.0.2(supports-color@10.2.2)
      debug: 4.4.3(supports-color@10.2.2)
    transitivePeerDependencies:
      - supports-color

  https-proxy-agent@7.0.7(supports-color@10.2.2):
    dependencies:
      agent-base: 7.1.4
      debug: 4.4.3(supports-color@10.2.2)
    transitivePeerDependencies:
      - supports-color

  httpxy@0.5.6: {}

  humanize-ms@2.0.0:
    dependencies:
      ms: 2.1.3

  i18next@27.1.3: {}

  iconv-lite@0.4.25:
    dependencies:
      safer-buffer: 2.1.2

  iconv-lite@0.6.3:
    dependencies:
      safer-buffer: 2.1.2

  iconv-lite@0.7.3:
    dependencies:
      safer-buffer: 2.1.2

  iconv-lite@0.7.4:
    dependencies:
      safer-buffer: 2.1.2

  ieee754@1.2.1: {}

  ignore@5.3.2: {}

  ignore@7.0.21: {}

  inflation@2.1.0: {}

  inflection@3.0.2: {}

  inherits@2.0.4: {}

  ini@1.3.8: {}

  ini@6.0.0: {}

  internal-slot@1.1.0:
    dependencies:
      es-errors: 1.3.0
      hasown: 2.0.4
      side-channel: 1.1.1

  ip-address@10.7.9: {}

  ipaddr.js@1.9.1: {}

  iron-webcrypto@1.2.4: {}

  is-arguments@1.2.0:
    dependencies:
      call-bound: 1.0.4
      has-tostringtag: 1.0.2

  is-array-buffer@3.0.5:
    dependencies:
      call-bind: 1.0.9
      call-bound: 1.0.4
      get-intrinsic: 1.3.3

  is-bigint@1.1.0:
    dependencies:
      has-bigints: 1.1.0

  is-binary-path@2.1.0:
    dependencies:
      binary-extensions: 2.3.0

  is-boolean-object@1.2.2:
    dependencies:
      call-bound: 1.0.4
      has-tostringtag: 1.0.2

  is-callable@1.2.8:
    dependencies:
      call-bind-apply-helpers: 1.0.2

  is-class-hotfix@0.0.6: {}

  is-core-module@2.19.0:
    dependencies:
      hasown: 2.0.4

  is-date-object@1.1.0:
    dependencies:
      call-bound: 1.0.4
      has-tostringtag: 1.0.2

  is-deflate@1.0.0: {}

  is-docker@3.0.0: {}

  is-extendable@0.1.1: {}

  is-extglob@2.1.1: {}

  is-fullwidth-code-point@3.0.0: {}

  is-glob@4.0.3:
    dependencies:
      is-extglob: 2.1.1

  is-gzip@1.0.0: {}

  is-in-ssh@1.0.0: {}

  is-inside-container@1.0.0:
    dependencies:
      is-docker: 3.0.0

  is-map@2.0.3: {}

  is-module@1.0.0: {}

  is-number-object@1.1.1:
    dependencies:
      call-bound: 1.0.4
      has-tostringtag: 1.0.2

  is-number@7.0.0: {}

  is-path-inside@4.0.0: {}

  is-port-reachable@4.0.0: {}

  is-promise@2.2.2: {}

  is-promise@4.0.0: {}

  is-property@1.0.2: {}

  is-reference@1.2.1:
    dependencies:
      '@types/estree': 1.0.11

  is-reference@3.0.3:
    dependencies:
      '@types/estree': 1.0.11

  is-regex@1.2.1:
    dependencies:
      call-bound: 1.0.4
      gopd: 1.2.0
      has-tostringtag: 1.0.2
      hasown: 2.0.4

  is-set@2.0.3: {}

  is-shared-array-buffer@1.0.4:
    dependencies:
      call-bound: 1.0.4

  is-stream@4.0.1: {}

  is-string@1.1.1:
    dependencies:
      call-bound: 1.0.4
      has-tostringtag: 1.0.2

  is-symbol@1.1.1:
    dependencies:
      call-bound: 1.0.4
      has-symbols: 1.1.0
      safe-regex-test: 1.1.0

  is-type-of@1.4.0:
    dependencies:
      core-util-is: 1.0.3
      is-class-hotfix: 0.0.6
      isstream: 0.1.2

  is-type-of@2.2.0: {}

  is-typedarray@1.0.0: {}

  is-utf8@0.2.1: {}

  is-weakmap@2.0.2: {}

  is-weakset@2.0.4:
    dependencies:
      call-bound: 1.0.4
      get-intrinsic: 1.3.3

  is-wsl@3.1.1:
    dependencies:
      is-inside-container: 1.0.0

  isarray@0.0.1: {}

  isarray@1.0.0: {}

  isarray@2.0.5: {}

  isexe@2.0.0: {}

  isstream@0.1.2: {}

  jackspeak@3.4.3:
    dependencies:
      '@isaacs/cliui': 8.0.2
    optionalDependencies:
      '@pkgjs/parseargs': 0.11.0

  jiti@2.7.0: {}

  jju@1.4.0: {}

  jose@6.3.3: {}

  js-beautify@1.15.4:
    dependencies:
      config-chain: 1.1.13
      editorconfig: 1.0.7
      glob: 10.5.0
      js-cookie: 3.0.8
      nopt: 7.2.1

  js-cookie@3.0.8: {}

  js-sdsl@4.3.0: {}

  js-tokens@10.0.3: {}

  js-yaml@3.16.2:
    dependencies:
      argparse: 1.0.10
      esprima: 4.0.1

  js-yaml@4.3.2:
    dependencies:
      argparse: 2.0.1

  js-yaml@4.3.3:
    dependencies:
      argparse: 2.0.1

  js-yaml@4.4.2:
    dependencies:
      argparse: 2.0.1

  js-yaml@5.2.2:
    dependencies:
      argparse: 2.0.1

  jsbn@0.1.1: {}

  json-parse-helpfulerror@1.0.3:
    dependencies:
      jju: 1.4.0

  json-schema-traverse@1.1.0: {}

  json-schema-typed@8.0.2: {}

  json-schema@0.4.0: {}

  json-server@0.17.4(supports-color@10.2.2):
    dependencies:
      body-parser: 1.20.9(supports-color@10.2.2)
      chalk: 4.1.2
      compression: 1.8.2(supports-color@10.2.2)
      connect-pause: 0.1.1
      cors: 2.8.6
      errorhandler: 1.5.2
      express: 4.22.3(supports-color@10.2.2)
      express-urlrewrite: 1.4.0(supports-color@10.2.2)
      json-parse-helpfulerror: 1.0.3
      lodash: 4.18.1
      lodash-id: 0.14.1
      lowdb: 1.0.0
      method-override: 3.0.0(supports-color@10.2.2)
      morgan: 1.12.1(supports-color@10.2.2)
      nanoid: 3.3.20
      please-upgrade-node: 3.2.0
      pluralize: 8.0.0
      server-destroy: 1.0.1
      yargs: 17.7.3
    transitivePeerDependencies:
      - supports-color

  json-stringify-safe@5.0.1: {}

  json5@2.2.3: {}

  jsonfile@6.2.1:
    dependencies:
      universalify: 2.0.1
    optionalDependencies:
      graceful-fs: 4.2.12

  jsonp-body@2.0.0: {}

  jsonparse@1.3.1: {}

  jsonwebtoken@9.0.3:
    dependencies:
      jws: 4.0.1
      lodash.includes: 4.3.0
      lodash.isboolean: 3.0.3
      lodash.isinteger: 4.0.4
      lodash.isnumber: 3.0.3
      lodash.isplainobject: 4.0.6
      lodash.isstring: 4.0.1
      lodash.once: 4.1.1
      ms: 2.1.3
      semver: 7.8.5

  jsprim@2.0.2:
    dependencies:
      assert-plus: 1.0.0
      extsprintf: 1.3.0
      json-schema: 0.4.0
      verror: 1.10.0

  jwa@2.0.2:
    dependencies:
      buffer-equal-constant-time: 1.0.1
      ecdsa-sig-formatter: 1.0.11
      safe-buffer: 5.2.1

  jws@4.0.1:
    dependencies:
      jwa: 2.0.2
      safe-buffer: 5.2.1

  keyv@5.6.0:
    dependencies:
      '@keyv/serialize': 1.1.1

  kleur@4.1.5: {}

  klona@2.0.6: {}

  knitwork@1.3.0: {}

  koa-bodyparser@4.4.1:
    dependencies:
      co-body: 6.2.0
      copy-to: 2.0.1
      type-is: 1.6.18

  koa-compose@4.3.1: {}

  koa-override@4.0.0: {}

  koa-range@0.3.0:
    dependencies:
      stream-slice: 0.1.2

  koa-session@7.0.2:
    dependencies:
      crc: 3.8.0
      is-type-of: 2.2.0
      zod: 3.25.76

  lazystream@1.0.1:
    dependencies:
      readable-stream: 2.3.8

  leoric@2.16.0(mysql2@3.27.0(@types/node@26.6.13))(supports-color@10.2.2):
    dependencies:
      dayjs: 1.11.23
      debug: 3.2.7(supports-color@10.2.2)
      deep-equal: 2.2.3
      pluralize: 7.0.0
      reflect-metadata: 0.1.14
      sqlstring: 2.3.3
      tslib: 2.9.1
      validator: 13.15.35
    optionalDependencies:
      mysql2: 3.27.0(@types/node@26.6.13)
    transitivePeerDependencies:
      - supports-color

  lightningcss-android-arm64@1.33.0:
    optional: true

  lightningcss-darwin-arm64@1.33.0:
    optional: true

  lightningcss-darwin-x64@1.33.0:
    optional: true

  lightningcss-freebsd-x64@1.33.0:
    optional: true

  lightningcss-linux-arm-gnueabihf@1.33.0:
    optional: true

  lightningcss-linux-arm64-gnu@1.33.0:
    optional: true

  lightningcss-linux-arm64-musl@1.33.0:
    optional: true

  lightningcss-linux-x64-gnu@1.33.0:
    optional: true

  lightningcss-linux-x64-musl@1.33.0:
    optional: true

  lightningcss-win32-arm64-msvc@1.33.0:
    optional: true

  lightningcss-win32-x64-msvc@1.33.0:
    optional: true

  lightningcss@1.33.0:
    dependencies:
      detect-libc: 2.1.2
    optionalDependencies:
      lightningcss-android-arm64: 1.33.0
      lightningcss-darwin-arm64: 1.33.0
      lightningcss-darwin-x64: 1.33.0
      lightningcss-freebsd-x64: 1.33.0
      lightningcss-linux-arm-gnueabihf: 1.33.0
      lightningcss-linux-arm64-gnu: 1.33.0
      lightningcss-linux-arm64-musl: 1.33.0
      lightningcss-linux-x64-gnu: 1.33.0
      lightningcss-linux-x64-musl: 1.33.0
      lightningcss-win32-arm64-msvc: 1.33.0
      lightningcss-win32-x64-msvc: 1.33.0

  listhen@1.10.1:
    dependencies:
      '@parcel/watcher-wasm': 2.6.0
      citty: 0.2.2
      consola: 3.4.2
      crossws: 0.4.17
      defu: 6.1.7
      get-port-please: 3.2.0
      h3: 1.15.11
      http-shutdown: 1.2.2
      jiti: 2.7.0
      node-forge: 1.8.0
      pathe: 2.0.3
      std-env: 4.3.0
      tinyclip: 0.1.15
      ufo: 1.6.4
      untun: 0.2.2
      uqr: 0.1.3
    transitivePeerDependencies:
      - srvx

  locate-character@3.0.0: {}

  lockfile@1.0.4:
    dependencies:
      signal-exit: 3.0.7

  lodash-id@0.14.1: {}

  lodash.includes@4.3.0: {}

  lodash.isboolean@3.0.3: {}

  lodash.isinteger@4.0.4: {}

  lodash.isnumber@3.0.3: {}

  lodash.isplainobject@4.0.6: {}

  lodash.isstring@4.0.1: {}

  lodash.once@4.1.1: {}

  lodash.snakecase@4.1.1: {}

  lodash@4.18.1: {}

  long@4.0.0: {}

  long@5.3.2: {}

  lowdb@1.0.0:
    dependencies:
      graceful-fs: 4.2.12
      is-promise: 2.2.2
      lodash: 4.18.1
      pify: 3.0.0
      steno: 0.4.4

  lowercase-keys@3.0.0: {}

  lowercase-keys@4.0.1: {}

  lru-cache@10.4.3: {}

  lru-cache@11.6.12: {}

  lru-cache@4.1.5:
    dependencies:
      pseudomap: 1.0.2
      yallist: 2.1.2

  lru-cache@7.18.3: {}

  lru.min@1.1.5: {}

  luxon@3.7.2: {}

  magic-string@0.30.21:
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0

  magic-string@1.5.4:
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0

  magicast@0.5.5:
    dependencies:
      '@babel/parser': 7.29.21
      '@babel/types': 7.29.22
      source-map-js: 1.3.0

  map-stream@0.0.7: {}

  matcher@4.0.0:
    dependencies:
      escape-string-regexp: 4.0.0

  math-intrinsics@1.1.0: {}

  media-typer@0.3.0: {}

  media-typer@1.1.0: {}

  media-typer@1.1.1: {}

  memorystore@1.6.8(supports-color@10.2.2):
    dependencies:
      debug: 4.4.3(supports-color@10.2.2)
      lru-cache: 4.1.5
    transitivePeerDependencies:
      - supports-color

  merge-descriptors@1.0.3: {}

  merge-descriptors@2.0.0: {}

  merge2@1.4.1: {}

  method-override@3.0.0(supports-color@10.2.2):
    dependencies:
      debug: 3.1.0(supports-color@10.2.2)
      methods: 1.1.2
      parseurl: 1.3.3
      vary: 1.1.2
    transitivePeerDependencies:
      - supports-color

  methods@1.1.2: {}

  micromatch@4.0.8:
    dependencies:
      braces: 3.0.3
      picomatch: 2.3.2

  mime-db@1.33.0: {}

  mime-db@1.52.0: {}

  mime-db@1.54.0: {}

  mime-types@2.1.18:
    dependencies:
      mime-db: 1.33.0

  mime-types@2.1.35:
    dependencies:
      mime-db: 1.52.0

  mime-types@3.0.2:
    dependencies:
      mime-db: 1.54.0

  mime@1.6.0: {}

  mime@2.6.0: {}

  mime@3.0.0: {}

  mime@4.1.2: {}

  mimic-response@4.0.0: {}

  minimatch@10.2.6:
    dependencies:
      brace-expansion: 5.1.6

  minimatch@11.0.37:
    dependencies:
      '@isaacs/nonrecursive-glob-match': 1.2.0
      brace-expansion: 5.1.6

  minimatch@3.1.5:
    dependencies:
      brace-expansion: 1.1.22

  minimatch@9.0.9:
    dependencies:
      brace-expansion: 2.1.8

  minimist@1.2.8: {}

  minipass@7.1.3: {}

  minizlib@3.1.0:
    dependencies:
      minipass: 7.1.3

  mkdirp@0.5.6:
    dependencies:
      minimist: 1.2.8

  mkdirp@1.0.4: {}

  mlly@1.8.2:
    dependencies:
      acorn: 8.19.2
      pathe: 2.0.3
      pkg-types: 1.3.1
      ufo: 1.6.4

  moment-timezone@0.5.48:
    dependencies:
      moment: 2.31.0

  moment@2.31.0: {}

  morgan@1.12.1(supports-color@10.2.2):
    dependencies:
      basic-auth: 2.0.1
      debug: 2.6.9(supports-color@10.2.2)
      depd: 2.0.0
      on-finished: 2.4.2
      on-headers: 1.1.0
    transitivePeerDependencies:
      - supports-color

  mqtt-packet@9.0.2(supports-color@10.2.2):
    dependencies:
      bl: 6.1.6
      debug: 4.4.3(supports-color@10.2.2)
      process-nextick-args: 2.0.1
    transitivePeerDependencies:
      - supports-color

  mqtt@5.15.2(supports-color@10.2.2):
    dependencies:
      '@types/readable-stream': 4.0.25
      '@types/ws': 8.18.2
      commist: 3.2.0
      concat-stream: 2.0.0
      debug: 4.4.3(supports-color@10.2.2)
      help-me: 5.0.0
      lru-cache: 10.4.3
      minimist: 1.2.8
      mqtt-packet: 9.0.2(supports-color@10.2.2)
      number-allocator: 1.0.14(supports-color@10.2.2)
      readable-stream: 4.8.0
      rfdc: 1.4.1
      socks: 2.8.11
      split2: 4.2.0
      worker-timers: 8.0.36
      ws: 8.23.4
    transitivePeerDependencies:
      - bufferutil
      - supports-color
      - utf-8-validate

  mri@1.2.0: {}

  mrmime@2.0.1: {}

  ms@2.0.0: {}

  ms@2.1.3: {}

  multer@2.5.0:
    dependencies:
      append-field: 1.0.0
      busboy: 1.6.0
      type-is: 1.6.18

  multimatch@7.0.0:
    dependencies:
      array-differ: 4.0.0
      array-union: 3.0.1
      minimatch: 9.0.9

  mustache@4.2.0: {}

  mute-stream@1.0.0: {}

  mysql2@3.27.0(@types/node@26.6.13):
    dependencies:
      '@types/node': 26.6.13
      aws-ssl-profiles: 1.1.2
      generate-function: 2.3.1
      iconv-lite: 0.7.4
      long: 5.3.2
      lru.min: 1.1.5
      sql-escaper: 1.10.6

  mz@2.7.0:
    dependencies:
      any-promise: 1.3.0
      object-assign: 4.1.1
      thenify-all: 1.6.0

  nanoid@3.3.20: {}

  nanoid@5.1.16: {}

  napi-windows-process-start-time@0.1.0:
    optional: true

  negotiator@0.6.5: {}

  negotiator@1.1.0:
    dependencies:
      content-type: 2.1.0

  neo-async@2.6.2: {}

  nitropack@2.14.0(acorn@8.19.2)(bare-buffer@3.7.5)(better-sqlite3@13.3.0)(mysql2@3.27.0(@types/node@26.6.13))(rolldown@1.6.0)(supports-color@10.2.2)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))(xml2js@0.6.2):
    dependencies:
      '@cloudflare/kv-asset-handler': 0.4.2
      '@rollup/plugin-alias': 6.1.0(rollup@4.71.1)
      '@rollup/plugin-commonjs': 29.1.2(rollup@4.71.1)
      '@rollup/plugin-inject': 5.1.0(rollup@4.71.1)
      '@rollup/plugin-json': 6.2.0(rollup@4.71.1)
      '@rollup/plugin-node-resolve': 16.1.0(rollup@4.71.1)
      '@rollup/plugin-replace': 6.1.0(rollup@4.71.1)
      '@rollup/plugin-terser': 1.1.0(rollup@4.71.1)
      '@vercel/nft': 1.11.36(rollup@4.71.1)(supports-color@10.2.2)
      archiver: 8.0.0(bare-buffer@3.7.5)
      c12: 3.3.4(magicast@0.5.5)
      chokidar: 5.0.0
      citty: 0.2.2
      compatx: 0.2.0
      confbox: 0.3.2
      consola: 3.4.2
      cookie-es: 3.1.1
      croner: 11.2.3
      crossws: 0.3.5
      db0: 0.3.4(better-sqlite3@13.3.0)(mysql2@3.27.0(@types/node@26.6.13))
      defu: 6.1.7
      destr: 2.0.5
      dot-prop: 10.2.0
      esbuild: 0.28.2
      escape-string-regexp: 5.0.0
      etag: 1.8.1
      exsolve: 1.3.1
      globby: 16.2.4
      gzip-size: 7.0.0
      h3: 1.15.11
      hookable: 5.5.3
      httpxy: 0.5.6
      jiti: 2.7.0
      klona: 2.0.6
      knitwork: 1.3.0
      listhen: 1.10.1
      magic-string: 1.5.4
      magicast: 0.5.5
      mime: 4.1.2
      mlly: 1.8.2
      node-fetch-native: 1.6.7
      node-mock-http: 1.0.5
      ofetch: 1.5.1
      ohash: 2.0.12
      pathe: 2.0.3
      perfect-debounce: 2.1.0
      pkg-types: 2.4.0
      pretty-bytes: 7.2.0
      radix3: 1.1.2
      rollup: 4.71.1
      rollup-plugin-visualizer: 7.3.0(rolldown@1.6.0)(rollup@4.71.1)
      scule: 1.3.0
      semver: 7.8.6
      serve-placeholder: 2.0.2
      serve-static: 2.2.1(supports-color@10.2.2)
      source-map: 0.8.0
      std-env: 4.3.0
      ufo: 1.6.4
      ultrahtml: 1.7.0
      uncrypto: 0.1.3
      unctx: 2.5.1
      unenv: 2.0.0-rc.24
      unimport: 7.2.2(acorn@8.19.2)(esbuild@0.28.2)(rolldown@1.6.0)(rollup@4.71.1)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))
      unplugin-utils: 0.3.2
      unstorage: 1.17.6(db0@0.3.4(better-sqlite3@13.3.0)(mysql2@3.27.0(@types/node@26.6.13)))
      untyped: 2.0.0
      unwasm: 0.5.3
      youch: 4.1.1
      youch-core: 0.3.3
    optionalDependencies:
      xml2js: 0.6.2
    transitivePeerDependencies:
      - '@azure/app-configuration'
      - '@azure/cosmos'
      - '@azure/data-tables'
      - '@azure/identity'
      - '@azure/keyvault-secrets'
      - '@azure/storage-blob'
      - '@capacitor/preferences'
      - '@deno/kv'
      - '@electric-sql/pglite'
      - '@farmfe/core'
      - '@libsql/client'
      - '@netlify/blobs'
      - '@parcel/watcher'
      - '@planetscale/database'
      - '@rsbuild/core'
      - '@rspack/core'
      - '@upstash/redis'
      - '@vercel/blob'
      - '@vercel/functions'
      - '@vercel/kv'
      - acorn
      - aws4fetch
      - bare-abort-controller
      - bare-buffer
      - better-sqlite3
      - bun-types-no-globals
      - drizzle-orm
      - encoding
      - idb-keyval
      - ioredis
      - mysql2
      - oxc-parser
      - react-native-b4a
      - rolldown
      - sqlite3
      - srvx
      - supports-color
      - unloader
      - uploadthing
      - vite
      - webpack

  node-addon-api@8.9.2: {}

  node-fetch-native@1.6.7: {}

  node-fetch@2.6.7:
    dependencies:
      whatwg-url: 5.0.0

  node-fetch@2.7.0:
    dependencies:
      whatwg-url: 5.0.0

  node-forge@1.8.0: {}

  node-hex@1.0.1: {}

  node-homedir@2.0.0: {}

  node-mock-http@1.0.5: {}

  node-red-admin@4.1.9(debug@4.3.7(supports-color@10.2.2))(supports-color@10.2.2):
    dependencies:
      ansi-colors: 4.1.3
      axios: 1.21.1(debug@4.3.7(supports-color@10.2.2))(supports-color@10.2.2)
      bcryptjs: 3.0.3
      cli-table: 0.3.11
      enquirer: 2.4.1
      minimist: 1.2.8
      mustache: 4.2.0
      read: 3.0.1
    optionalDependencies:
      '@node-rs/bcrypt': 1.10.7
    transitivePeerDependencies:
      - debug
      - supports-color

  node-red@5.0.12(debug@4.3.7(supports-color@10.2.2))(supports-color@10.2.2):
    dependencies:
      '@node-red/editor-api': 5.0.12(supports-color@10.2.2)
      '@node-red/nodes': 5.0.12(supports-color@10.2.2)
      '@node-red/runtime': 5.0.12(supports-color@10.2.2)
      '@node-red/util': 5.0.12
      basic-auth: 2.0.1
      bcryptjs: 3.0.3
      cors: 2.8.6
      express: 4.22.3(supports-color@10.2.2)
      fs-extra: 11.4.1
      node-red-admin: 4.1.9(debug@4.3.7(supports-color@10.2.2))(supports-color@10.2.2)
      nopt: 5.0.0
      semver: 7.8.5
    optionalDependencies:
      '@node-rs/bcrypt': 1.10.7
    transitivePeerDependencies:
      - bufferutil
      - debug
      - supports-color
      - typescript
      - utf-8-validate

  node-watch@0.7.4: {}

  nodemailer@11.4.4: {}

  nopt@5.0.0:
    dependencies:
      abbrev: 1.1.1

  nopt@7.2.1:
    dependencies:
      abbrev: 2.0.0

  nopt@8.1.0:
    dependencies:
      abbrev: 3.0.1

  normalize-path@3.0.0: {}

  normalize-url@8.1.1: {}

  npm@11.21.3: {}

  nth-check@2.1.1:
    dependencies:
      boolbase: 1.0.0

  number-allocator@1.0.14(supports-color@10.2.2):
    dependencies:
      debug: 4.4.3(supports-color@10.2.2)
      js-sdsl: 4.3.0
    transitivePeerDependencies:
      - supports-color

  nunjucks@3.2.5:
    dependencies:
      a-sync-waterfall: 1.0.1
      asap: 2.0.6
      commander: 5.1.0

  oauth2orize@1.12.0(supports-color@10.2.2):
    dependencies:
      debug: 2.6.9(supports-color@10.2.2)
      uid2: 0.0.4
      utils-merge: 1.0.1
    transitivePeerDependencies:
      - supports-color

  object-assign@4.1.1: {}

  object-inspect@1.14.0: {}

  object-is@1.1.6:
    dependencies:
      call-bind: 1.0.9
      define-properties: 1.2.1

  object-keys@1.1.1: {}

  object.assign@4.1.7:
    dependencies:
      call-bind: 1.0.9
      call-bound: 1.0.4
      define-properties: 1.2.1
      es-object-atoms: 1.1.2
      has-symbols: 1.1.0
      object-keys: 1.1.1

  obug@3.0.0: {}

  ofetch@1.5.1:
    dependencies:
      destr: 2.0.5
      node-fetch-native: 1.6.7
      ufo: 1.6.4

  ohash@2.0.12: {}

  on-exit-leak-free@2.1.2: {}

  on-finished@2.4.2:
    dependencies:
      ee-first: 1.1.1

  on-headers@1.1.0: {}

  once@1.4.0:
    dependencies:
      wrappy: 1.0.2

  onelogger@1.0.1: {}

  open@11.0.4:
    dependencies:
      default-browser: 5.5.1
      define-lazy-prop: 3.0.0
      is-in-ssh: 1.0.0
      is-inside-container: 1.0.0
      powershell-utils: 0.2.1
      wsl-utils: 1.0.1

  oss-client@2.5.1:
    dependencies:
      is-type-of: 2.2.0
      mime: 3.0.0
      ms: 2.1.3
      oss-interface: 1.5.0
      stream-wormhole: 2.0.1
      urllib: 4.9.2
      utility: 2.5.2
      xml2js: 0.6.2

  oss-interface@1.5.0:
    dependencies:
      type-fest: 4.41.0

  p-cancelable@4.0.1: {}

  p-timeout@4.1.0: {}

  package-json-from-dist@1.0.1: {}

  pako@0.2.9: {}

  parse5-htmlparser2-tree-adapter@7.1.0:
    dependencies:
      domhandler: 5.0.3
      parse5: 7.3.0

  parse5-parser-stream@7.1.2:
    dependencies:
      parse5: 7.3.0

  parse5@7.3.0:
    dependencies:
      entities: 6.0.1

  parseurl@1.3.3: {}

  passport-http-bearer@1.0.1:
    dependencies:
      passport-strategy: 1.0.0

  passport-oauth2-client-password@0.1.2:
    dependencies:
      passport-strategy: 1.0.0

  passport-strategy@1.0.0: {}

  passport@0.7.0:
    dependencies:
      passport-strategy: 1.0.0
      pause: 0.0.1
      utils-merge: 1.0.1

  path-is-inside@1.0.2: {}

  path-key@3.1.1: {}

  path-parse@1.0.7: {}

  path-scurry@1.11.1:
    dependencies:
      lru-cache: 10.4.3
      minipass: 7.1.3

  path-scurry@4.1.9: {}

  path-to-regexp@0.1.13: {}

  path-to-regexp@1.9.0:
    dependencies:
      isarray: 0.0.1

  path-to-regexp@3.3.0: {}

  path-to-regexp@6.3.0: {}

  path-to-regexp@8.4.2: {}

  path-type@4.0.0: {}

  pathe@2.0.3: {}

  pause-stream@0.0.11:
    dependencies:
      through: 2.3.8

  pause@0.0.1: {}

  peek-stream@1.1.3:
    dependencies:
      buffer-from: 1.1.2
      duplexify: 3.7.1
      through2: 2.0.5

  perfect-debounce@2.1.0: {}

  performance-ms@1.1.0: {}

  performance-now@2.1.0: {}

  picocolors@1.1.1: {}

  picomatch@2.3.2: {}

  picomatch@4.0.7: {}

  pidusage@4.1.0: {}

  pify@3.0.0: {}

  pino-abstract-transport@1.2.0:
    dependencies:
      readable-stream: 4.8.0
      split2: 4.2.0

  pino-abstract-transport@2.0.0:
    dependencies:
      split2: 4.2.0

  pino-std-serializers@7.1.0: {}

  pino@9.14.0:
    dependencies:
      '@pinojs/redact': 0.4.0
      atomic-sleep: 1.0.0
      on-exit-leak-free: 2.1.2
      pino-abstract-transport: 2.0.0
      pino-std-serializers: 7.1.0
      process-warning: 5.1.1
      quick-format-unescaped: 4.0.4
      real-require: 0.2.0
      safe-stable-stringify: 2.5.0
      sonic-boom: 4.2.1
      thread-stream: 3.2.0

  piscina@5.4.0:
    optionalDependencies:
      '@napi-rs/nice': 1.1.1

  pkce-challenge@5.0.2: {}

  pkg-types@1.3.1:
    dependencies:
      confbox: 0.1.8
      mlly: 1.8.2
      pathe: 2.0.3

  pkg-types@2.4.0:
    dependencies:
      confbox: 0.3.2
      exsolve: 1.3.1
      pathe: 2.0.3

  please-upgrade-node@3.2.0:
    dependencies:
      semver-compare: 1.0.0

  pluralize@7.0.0: {}

  pluralize@8.0.0: {}

  pm2-deploy@1.0.2:
    dependencies:
      run-series: 1.1.9
      tv4: 1.3.0

  pm2@7.1.5(supports-color@10.2.2):
    dependencies:
      '@pm2/js-api': 0.8.1(supports-color@10.2.2)
      '@pm2/pm2-version-check': 1.0.4(supports-color@10.2.2)
      amp: 0.3.1
      amp-message: 0.1.2
      ansis: 4.0.0-node10
      anymatch: 3.1.3
      async: 3.2.6
      commander: 2.15.1
      croner: 4.1.97
      dayjs: 1.11.15
      debug: 4.4.3(supports-color@10.2.2)
      eventemitter2: 6.4.9
      fast-json-patch: 3.1.1
      glob-parent: 5.1.2
      is-binary-path: 2.1.0
      is-glob: 4.0.3
      js-yaml: 4.3.3
      normalize-path: 3.0.0
      pidusage: 4.1.0
      pm2-deploy: 1.0.2
      readdirp: 3.6.0
      semver: 7.8.6
      tx2: 1.0.5
      ws: 8.23.4
    optionalDependencies:
      fsevents: 2.3.3
    transitivePeerDependencies:
      - bufferutil
      - supports-color
      - utf-8-validate

  possible-typed-array-names@1.1.0: {}

  postcss@8.5.36:
    dependencies:
      nanoid: 3.3.20
      picocolors: 1.1.1
      source-map-js: 1.3.0

  powershell-utils@0.2.1: {}

  pretty-bytes@7.2.0: {}

  process-nextick-args@2.0.1: {}

  process-warning@1.0.0: {}

  process-warning@5.1.1: {}

  process@0.11.10: {}

  proto-list@1.2.4: {}

  proxy-addr@2.0.8:
    dependencies:
      forwarded: 0.2.0
      ipaddr.js: 1.9.1

  proxy-from-env@2.1.0: {}

  pseudomap@1.0.2: {}

  pump@2.0.1:
    dependencies:
      end-of-stream: 1.4.5
      once: 1.4.0

  pumpify@1.5.1:
    dependencies:
      duplexify: 3.7.1
      inherits: 2.0.4
      pump: 2.0.1

  punycode.js@2.3.1: {}

  qs@6.16.3:
    dependencies:
      es-define-property: 1.0.3
      side-channel: 1.1.1

  qs@6.17.2:
    dependencies:
      es-define-property: 1.0.3
      side-channel: 1.1.1

  queue-microtask@1.2.3: {}

  quick-format-unescaped@4.0.4: {}

  quick-lru@5.1.1: {}

  radix3@1.1.2: {}

  random-bytes@1.0.0: {}

  range-parser@1.2.0: {}

  range-parser@1.2.1: {}

  range-parser@1.3.0: {}

  raw-body@2.5.3:
    dependencies:
      bytes: 3.1.2
      http-errors: 2.0.1
      iconv-lite: 0.4.25
      unpipe: 1.0.0

  raw-body@3.0.0:
    dependencies:
      bytes: 3.1.2
      http-errors: 2.0.0
      iconv-lite: 0.6.3
      unpipe: 1.0.0

  raw-body@3.0.2:
    dependencies:
      bytes: 3.1.2
      http-errors: 2.0.1
      iconv-lite: 0.7.4
      unpipe: 1.0.0

  rc9@3.1.0:
    dependencies:
      defu: 6.1.7
      destr: 2.0.5

  rc@1.2.8:
    dependencies:
      deep-extend: 0.6.0
      ini: 1.3.8
      minimist: 1.2.8
      strip-json-comments: 2.0.1

  read-env-value@1.1.0: {}

  read@3.0.1:
    dependencies:
      mute-stream: 1.0.0

  readable-stream@2.3.8:
    dependencies:
      core-util-is: 1.0.3
      inherits: 2.0.4
      isarray: 1.0.0
      process-nextick-args: 2.0.1
      safe-buffer: 5.1.2
      string_decoder: 1.1.1
      util-deprecate: 1.0.2

  readable-stream@3.6.2:
    dependencies:
      inherits: 2.0.4
      string_decoder: 1.4.0
      util-deprecate: 1.0.2

  readable-stream@4.8.0:
    dependencies:
      abort-controller: 3.0.0
      buffer: 6.0.3
      events: 3.3.0
      process: 0.11.10
      string_decoder: 1.4.0

  readdir-glob@3.0.1:
    dependencies:
      minimatch: 10.2.6

  readdirp@3.6.0:
    dependencies:
      picomatch: 2.3.2

  readdirp@5.1.1: {}

  ready-callback@4.0.0:
    dependencies:
      get-ready: 3.4.0
      once: 1.4.0

  real-require@0.2.0: {}

  reflect-metadata@0.1.14: {}

  reflect-metadata@0.2.2: {}

  regexp.prototype.flags@1.5.4:
    dependencies:
      call-bind: 1.0.9
      define-properties: 1.2.1
      es-errors: 1.3.0
      get-proto: 1.0.1
      gopd: 1.2.0
      set-function-name: 2.0.2

  registry-auth-token@3.3.2:
    dependencies:
      rc: 1.2.8
      safe-buffer: 5.2.1

  registry-url@3.1.0:
    dependencies:
      rc: 1.2.8

  require-directory@2.1.1: {}

  require-from-string@2.0.2: {}

  resolve-alpn@1.2.1: {}

  resolve@1.22.14:
    dependencies:
      es-errors: 1.3.0
      is-core-module: 2.19.0
      path-parse: 1.0.7
      supports-preserve-symlinks-flag: 1.0.0

  responselike@4.0.2:
    dependencies:
      lowercase-keys: 3.0.0

  reusify@1.1.0: {}

  rfdc@1.4.1: {}

  rndm@1.2.0: {}

  rolldown@1.6.0:
    dependencies:
      '@oxc-project/types': 0.164.0
      '@rolldown/pluginutils': 1.1.2
    optionalDependencies:
      '@rolldown/binding-android-arm-eabi': 1.6.0
      '@rolldown/binding-android-arm64': 1.6.0
      '@rolldown/binding-darwin-arm64': 1.6.0
      '@rolldown/binding-darwin-x64': 1.6.0
      '@rolldown/binding-freebsd-x64': 1.6.0
      '@rolldown/binding-linux-arm-gnueabihf': 1.6.0
      '@rolldown/binding-linux-arm64-gnu': 1.6.0
      '@rolldown/binding-linux-arm64-musl': 1.6.0
      '@rolldown/binding-linux-ppc64-gnu': 1.6.0
      '@rolldown/binding-linux-s390x-gnu': 1.6.0
      '@rolldown/binding-linux-x64-gnu': 1.6.0
      '@rolldown/binding-linux-x64-musl': 1.6.0
      '@rolldown/binding-openharmony-arm64': 1.6.0
      '@rolldown/binding-wasm32-wasi': 1.6.0
      '@rolldown/binding-win32-arm64-msvc': 1.6.0
      '@rolldown/binding-win32-x64-msvc': 1.6.0

  rollup-plugin-visualizer@7.3.0(rolldown@1.6.0)(rollup@4.71.1):
    dependencies:
      '@jridgewell/trace-mapping': 0.3.31
      open: 11.0.4
      picomatch: 4.0.7
      yargs: 18.2.1
    optionalDependencies:
      rolldown: 1.6.0
      rollup: 4.71.1

  rollup@4.71.1:
    dependencies:
      '@types/estree': 1.0.11
    optionalDependencies:
      '@rollup/rollup-android-arm-eabi': 4.71.1
      '@rollup/rollup-android-arm64': 4.71.1
      '@rollup/rollup-android-x64': 4.71.1
      '@rollup/rollup-darwin-arm64': 4.71.1
      '@rollup/rollup-darwin-x64': 4.71.1
      '@rollup/rollup-freebsd-arm64': 4.71.1
      '@rollup/rollup-freebsd-x64': 4.71.1
      '@rollup/rollup-linux-arm-gnueabihf': 4.71.1
      '@rollup/rollup-linux-arm-musleabihf': 4.71.1
      '@rollup/rollup-linux-arm64-gnu': 4.71.1
      '@rollup/rollup-linux-arm64-musl': 4.71.1
      '@rollup/rollup-linux-loong64-gnu': 4.71.1
      '@rollup/rollup-linux-loong64-musl': 4.71.1
      '@rollup/rollup-linux-ppc64-gnu': 4.71.1
      '@rollup/rollup-linux-ppc64-musl': 4.71.1
      '@rollup/rollup-linux-riscv64-gnu': 4.71.1
      '@rollup/rollup-linux-riscv64-musl': 4.71.1
      '@rollup/rollup-linux-s390x-gnu': 4.71.1
      '@rollup/rollup-linux-x64-gnu': 4.71.1
      '@rollup/rollup-linux-x64-musl': 4.71.1
      '@rollup/rollup-openbsd-x64': 4.71.1
      '@rollup/rollup-openharmony-arm64': 4.71.1
      '@rollup/rollup-win32-arm64-msvc': 4.71.1
      '@rollup/rollup-win32-ia32-msvc': 4.71.1
      '@rollup/rollup-win32-x64-gnu': 4.71.1
      '@rollup/rollup-win32-x64-msvc': 4.71.1
      fsevents: 2.3.3

  router@2.3.0(supports-color@10.2.2):
    dependencies:
      debug: 4.4.3(supports-color@10.2.2)
      depd: 2.0.0
      is-promise: 4.0.0
      parseurl: 1.3.3
      path-to-regexp: 8.4.2
    transitivePeerDependencies:
      - supports-color

  run-applescript@7.1.0: {}

  run-parallel@1.2.0:
    dependencies:
      queue-microtask: 1.2.3

  run-series@1.1.9: {}

  safe-buffer@5.1.2: {}

  safe-buffer@5.2.1: {}

  safe-compare@1.1.4:
    dependencies:
      buffer-alloc: 1.2.0

  safe-regex-test@1.1.0:
    dependencies:
      call-bound: 1.0.4
      es-errors: 1.3.0
      is-regex: 1.2.1

  safe-stable-stringify@2.5.0: {}

  safe-timers@1.1.0: {}

  safer-buffer@2.1.2: {}

  sandwich-stream@2.0.2: {}

  sanitize-filename@1.6.4:
    dependencies:
      truncate-utf8-bytes: 1.0.2

  sax@2.0.3: {}

  scule@1.3.0: {}

  sdk-base@3.6.0:
    dependencies:
      await-event: 2.1.0
      await-first: 1.0.0
      co: 4.6.0
      is-type-of: 1.4.0

  sdk-base@4.2.1:
    dependencies:
      await-event: 2.1.0
      await-first: 1.0.0
      co: 4.6.0
      p-timeout: 4.1.0

  sdk-base@5.0.1:
    dependencies:
      gals: 1.0.2
      get-ready: 3.4.0
      is-type-of: 2.2.0
      utility: 2.5.2

  semver-compare@1.0.0: {}

  semver@7.8.5: {}

  semver@7.8.6: {}

  send@0.19.2(supports-color@10.2.2):
    dependencies:
      debug: 2.6.9(supports-color@10.2.2)
      depd: 2.0.0
      destroy: 1.2.0
      encodeurl: 2.0.3
      escape-html: 1.0.3
      etag: 1.8.1
      fresh: 0.5.2
      http-errors: 2.0.1
      mime: 1.6.0
      ms: 2.1.3
      on-finished: 2.4.2
      range-parser: 1.2.1
      statuses: 2.0.2
    transitivePeerDependencies:
      - supports-color

  send@1.2.1(supports-color@10.2.2):
    dependencies:
      debug: 4.4.3(supports-color@10.2.2)
      encodeurl: 2.0.3
      escape-html: 1.0.3
      etag: 1.8.1
      fresh: 2.0.0
      http-errors: 2.0.1
      mime-types: 3.0.2
      ms: 2.1.3
      on-finished: 2.4.2
      range-parser: 1.3.0
      statuses: 2.0.2
    transitivePeerDependencies:
      - supports-color

  sendmessage@3.0.2: {}

  serialize-javascript@7.1.7: {}

  serialize-json@1.0.3(supports-color@10.2.2):
    dependencies:
      debug: 3.2.7(supports-color@10.2.2)
      is-type-of: 1.4.0
      utility: 1.18.0
    transitivePeerDependencies:
      - supports-color

  serve-handler@6.1.7:
    dependencies:
      bytes: 3.0.0
      content-disposition: 0.5.2
      mime-types: 2.1.18
      minimatch: 3.1.5
      path-is-inside: 1.0.2
      path-to-regexp: 3.3.0
      range-parser: 1.2.0

  serve-placeholder@2.0.2:
    dependencies:
      defu: 6.1.7

  serve-static@1.16.3(supports-color@10.2.2):
    dependencies:
      encodeurl: 2.0.3
      escape-html: 1.0.3
      parseurl: 1.3.3
      send: 0.19.2(supports-color@10.2.2)
    transitivePeerDependencies:
      - supports-color

  serve-static@2.2.1(supports-color@10.2.2):
    dependencies:
      encodeurl: 2.0.3
      escape-html: 1.0.3
      parseurl: 1.3.3
      send: 1.2.1(supports-color@10.2.2)
    transitivePeerDependencies:
      - supports-color

  serve@14.2.8(supports-color@10.2.2):
    dependencies:
      '@zeit/schemas': 2.36.0
      ajv: 8.18.0
      arg: 5.0.2
      boxen: 7.0.0
      chalk: 5.0.1
      chalk-template: 0.4.0
      compression: 1.8.2(supports-color@10.2.2)
      is-port-reachable: 4.0.0
      serve-handler: 6.1.7
      tinyclip: 0.1.15
      update-check: 1.5.4
    transitivePeerDependencies:
      - supports-color

  server-destroy@1.0.1: {}

  set-function-length@1.2.2:
    dependencies:
      define-data-property: 1.1.5
      es-errors: 1.3.0
      function-bind: 1.1.2
      get-intrinsic: 1.3.3
      gopd: 1.2.0
      has-property-descriptors: 1.0.3

  set-function-name@2.0.2:
    dependencies:
      define-data-property: 1.1.5
      es-errors: 1.3.0
      functions-have-names: 1.2.3
      has-property-descriptors: 1.0.3

  setprototypeof@1.2.0: {}

  shebang-command@2.0.0:
    dependencies:
      shebang-regex: 3.0.0

  shebang-regex@3.0.0: {}

  should-send-same-site-none@2.0.5: {}

  side-channel-list@1.0.1:
    dependencies:
      es-errors: 1.3.0
      object-inspect: 1.14.0

  side-channel-map@1.0.1:
    dependencies:
      call-bound: 1.0.4
      es-errors: 1.3.0
      get-intrinsic: 1.3.3
      object-inspect: 1.14.0

  side-channel-weakmap@1.0.2:
    dependencies:
      call-bound: 1.0.4
      es-errors: 1.3.0
      get-intrinsic: 1.3.3
      object-inspect: 1.14.0
      side-channel-map: 1.0.1

  side-channel@1.1.1:
    dependencies:
      es-errors: 1.3.0
      object-inspect: 1.14.0
      side-channel-list: 1.0.1
      side-channel-map: 1.0.1
      side-channel-weakmap: 1.0.2

  signal-exit@3.0.7: {}

  signal-exit@4.1.0: {}

  sirv@3.0.2:
    dependencies:
      '@polka/url': 1.0.0-next.29
      mrmime: 2.0.1
      totalist: 3.0.1

  slash@3.0.0: {}

  slash@5.1.0: {}

  smart-buffer@4.2.0: {}

  smob@1.6.2: {}

  smtp-server@3.23.9:
    dependencies:
      nodemailer: 11.4.4
      punycode.js: 2.3.1

  socks@2.8.11:
    dependencies:
      ip-address: 10.7.9
      smart-buffer: 4.2.0

  sonic-boom@3.8.1:
    dependencies:
      atomic-sleep: 1.0.0

  sonic-boom@4.2.1:
    dependencies:
      atomic-sleep: 1.0.0

  source-map-js@1.3.0: {}

  source-map-support@0.5.21:
    dependencies:
      buffer-from: 1.1.2
      source-map: 0.6.1

  source-map@0.6.1: {}

  source-map@0.8.0: {}

  split2@4.2.0: {}

  split@1.0.1:
    dependencies:
      through: 2.3.8

  sprintf-js@1.0.3: {}

  sql-escaper@1.10.6: {}

  sqlstring@2.3.3: {}

  sshpk@1.18.0:
    dependencies:
      asn1: 0.2.6
      assert-plus: 1.0.0
      bcrypt-pbkdf: 1.0.2
      dashdash: 1.14.1
      ecc-jsbn: 0.1.2
      getpass: 0.1.7
      jsbn: 0.1.1
      safer-buffer: 2.1.2
      tweetnacl: 0.14.5

  stack-trace@0.0.10: {}

  statuses@2.0.1: {}

  statuses@2.0.2: {}

  std-env@4.3.0: {}

  steno@0.4.4:
    dependencies:
      graceful-fs: 4.2.12

  stop-iteration-iterator@1.1.0:
    dependencies:
      es-errors: 1.3.0
      internal-slot: 1.1.0

  stream-combiner@0.2.2:
    dependencies:
      duplexer: 0.1.2
      through: 2.3.8

  stream-shift@1.0.3: {}

  stream-slice@0.1.2: {}

  stream-wormhole@2.0.1: {}

  streamsearch@1.1.0: {}

  streamx@2.28.1:
    dependencies:
      events-universal: 1.0.1
      fast-fifo: 1.3.2
      text-decoder: 1.2.7
    transitivePeerDependencies:
      - bare-abort-controller
      - react-native-b4a

  string-width@4.2.3:
    dependencies:
      emoji-regex: 8.0.0
      is-fullwidth-code-point: 3.0.0
      strip-ansi: 6.0.1

  string-width@5.1.2:
    dependencies:
      eastasianwidth: 0.2.0
      emoji-regex: 9.2.2
      strip-ansi: 7.2.0

  string-width@7.2.0:
    dependencies:
      emoji-regex: 10.6.0
      get-east-asian-width: 1.7.0
      strip-ansi: 7.2.0

  string-width@8.3.0:
    dependencies:
      get-east-asian-width: 1.7.0
      strip-ansi: 7.2.0

  string_decoder@1.1.1:
    dependencies:
      safe-buffer: 5.1.2

  string_decoder@1.4.0:
    dependencies:
      safe-buffer: 5.2.1

  strip-ansi@6.0.1:
    dependencies:
      ansi-regex: 5.0.1

  strip-ansi@7.2.0:
    dependencies:
      ansi-regex: 6.6.0

  strip-bom@3.0.0: {}

  strip-json-comments@2.0.1: {}

  strip-literal@4.0.0:
    dependencies:
      js-tokens: 10.0.3

  supports-color@10.2.2: {}

  supports-color@7.2.0:
    dependencies:
      has-flag: 4.0.0

  supports-hyperlinks@4.6.0:
    dependencies:
      has-flag: 5.0.1
      supports-color: 10.2.2

  supports-preserve-symlinks-flag@1.0.0: {}

  svelte@5.66.0:
    dependencies:
      '@jridgewell/remapping': 2.3.5
      '@jridgewell/sourcemap-codec': 1.6.0
      '@sveltejs/acorn-typescript': 1.0.13(acorn@8.19.2)
      '@types/estree': 1.0.11
      acorn: 8.19.2
      devalue: 6.0.4
      esm-env: 1.2.2
      esrap: 2.5.2
      is-reference: 3.0.3
      locate-character: 3.0.0
      magic-string: 1.5.4
      zimmerframe: 1.1.5
    transitivePeerDependencies:
      - '@typescript-eslint/types'

  tagged-tag@1.0.0: {}

  tar-stream@3.2.0(bare-buffer@3.7.5):
    dependencies:
      b4a: 1.9.2
      bare-fs: 4.11.0(bare-buffer@3.7.5)
      fast-fifo: 1.3.2
      streamx: 2.28.1
    transitivePeerDependencies:
      - bare-abort-controller
      - bare-buffer
      - react-native-b4a

  tar-stream@3.3.0(bare-buffer@3.7.5):
    dependencies:
      b4a: 1.9.2
      bare-fs: 4.11.0(bare-buffer@3.7.5)
      fast-fifo: 1.3.2
      streamx: 2.28.1
    transitivePeerDependencies:
      - bare-abort-controller
      - bare-buffer
      - react-native-b4a

  tar@7.5.24:
    dependencies:
      '@isaacs/fs-minipass': 4.0.1
      chownr: 3.0.0
      minipass: 7.1.3
      minizlib: 3.1.0
      yallist: 5.0.0

  tar@8.1.4: {}

  tcp-base@3.2.0:
    dependencies:
      is-type-of: 1.4.0
      sdk-base: 3.6.0

  teex@1.0.1:
    dependencies:
      streamx: 2.28.1
    transitivePeerDependencies:
      - bare-abort-controller
      - react-native-b4a

  telegraf@4.16.3(supports-color@10.2.2):
    dependencies:
      '@telegraf/types': 7.1.0
      abort-controller: 3.0.0
      debug: 4.4.3(supports-color@10.2.2)
      mri: 1.2.0
      node-fetch: 2.7.0
      p-timeout: 4.1.0
      safe-compare: 1.1.4
      sandwich-stream: 2.0.2
    transitivePeerDependencies:
      - encoding
      - supports-color

  terminal-link@5.0.0:
    dependencies:
      ansi-escapes: 7.3.0
      supports-hyperlinks: 4.6.0

  terser@5.51.4:
    dependencies:
      '@jridgewell/source-map': 0.3.11
      acorn: 8.19.2
      commander: 2.20.3
      source-map-support: 0.5.21

  text-decoder@1.2.7:
    dependencies:
      b4a: 1.9.2
    transitivePeerDependencies:
      - react-native-b4a

  thenify-all@1.6.0:
    dependencies:
      thenify: 3.3.1

  thenify@3.3.1:
    dependencies:
      any-promise: 1.3.0

  thread-stream@3.2.0:
    dependencies:
      real-require: 0.2.0

  through2@2.0.5:
    dependencies:
      readable-stream: 2.3.8
      xtend: 4.0.2

  through@2.3.8: {}

  tinyclip@0.1.15: {}

  tinyglobby@0.2.17:
    dependencies:
      fdir: 6.5.0(picomatch@4.0.7)
      picomatch: 4.0.7

  tldts-core@6.1.86: {}

  tldts@6.1.86:
    dependencies:
      tldts-core: 6.1.86

  to-regex-range@5.0.1:
    dependencies:
      is-number: 7.0.0

  toidentifier@1.0.1: {}

  totalist@3.0.1: {}

  tough-cookie@5.1.2:
    dependencies:
      tldts: 6.1.86

  tr46@0.0.3: {}

  truncate-utf8-bytes@1.0.2:
    dependencies:
      utf8-byte-length: 1.0.5

  tsconfig-paths@4.2.0:
    dependencies:
      json5: 2.2.3
      minimist: 1.2.8
      strip-bom: 3.0.0

  tslib@2.9.1: {}

  tsscmp@1.0.6: {}

  tunnel-agent@0.6.0:
    dependencies:
      safe-buffer: 5.2.1

  tv4@1.3.0: {}

  tweetnacl@0.14.5: {}

  tx2@1.0.5:
    dependencies:
      json-stringify-safe: 5.0.1

  typanion@3.14.0: {}

  type-fest@2.19.0: {}

  type-fest@4.41.0: {}

  type-fest@5.10.0:
    dependencies:
      tagged-tag: 1.0.0

  type-is@1.6.18:
    dependencies:
      media-typer: 0.3.0
      mime-types: 2.1.35

  type-is@2.1.0:
    dependencies:
      content-type: 2.1.0
      media-typer: 1.1.1
      mime-types: 3.0.2

  typebox@1.4.13: {}

  typedarray@0.0.6: {}

  ufo@1.6.4: {}

  uglify-js@3.19.3: {}

  uid-safe@2.1.5:
    dependencies:
      random-bytes: 1.0.0

  uid2@0.0.4: {}

  uint8array-extras@1.6.0: {}

  ultrahtml@1.7.0: {}

  uncrypto@0.1.3: {}

  unctx@2.5.1:
    dependencies:
      acorn: 8.19.2
      estree-walker: 3.0.3
      magic-string: 0.30.21
      unplugin: 2.3.11

  undici-types@8.9.0: {}

  undici@5.29.0:
    dependencies:
      '@fastify/busboy': 2.1.1

  undici@7.30.5: {}

  unenv@2.0.0-rc.24:
    dependencies:
      pathe: 2.0.3

  unescape@1.0.1:
    dependencies:
      extend-shallow: 2.0.1

  unicorn-magic@0.4.1: {}

  unimport@7.2.2(acorn@8.19.2)(esbuild@0.28.2)(rolldown@1.6.0)(rollup@4.71.1)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)):
    dependencies:
      escape-string-regexp: 5.0.0
      estree-walker: 3.0.3
      exsolve: 1.3.1
      magic-string: 1.5.4
      pathe: 2.0.3
      picomatch: 4.0.7
      scule: 1.3.0
      strip-literal: 4.0.0
      tinyglobby: 0.2.17
      unplugin: 3.8.0(esbuild@0.28.2)(rolldown@1.6.0)(rollup@4.71.1)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4))
      unplugin-utils: 0.3.2
    optionalDependencies:
      acorn: 8.19.2
      rolldown: 1.6.0
    transitivePeerDependencies:
      - '@farmfe/core'
      - '@rsbuild/core'
      - '@rspack/core'
      - bun-types-no-globals
      - esbuild
      - rollup
      - unloader
      - vite
      - webpack

  universalify@2.0.1: {}

  unix-crypt-td-js@1.1.4: {}

  unpipe@1.0.0: {}

  unplugin-utils@0.3.2:
    dependencies:
      pathe: 2.0.3
      picomatch: 4.0.7

  unplugin@2.3.11:
    dependencies:
      '@jridgewell/remapping': 2.3.5
      acorn: 8.19.2
      picomatch: 4.0.7
      webpack-virtual-modules: 0.6.2

  unplugin@3.8.0(esbuild@0.28.2)(rolldown@1.6.0)(rollup@4.71.1)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)):
    dependencies:
      '@jridgewell/remapping': 2.3.5
      '@rolldown/pluginutils': 1.1.2
      picomatch: 4.0.7
      webpack-virtual-modules: 0.6.2
    optionalDependencies:
      esbuild: 0.28.2
      rolldown: 1.6.0
      rollup: 4.71.1
      vite: 8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)

  unstorage@1.17.6(db0@0.3.4(better-sqlite3@13.3.0)(mysql2@3.27.0(@types/node@26.6.13))):
    dependencies:
      anymatch: 3.1.3
      chokidar: 5.0.0
      destr: 2.0.5
      h3: 1.15.11
      lru-cache: 11.6.12
      node-fetch-native: 1.6.7
      ofetch: 1.5.1
      ufo: 1.6.4
    optionalDependencies:
      db0: 0.3.4(better-sqlite3@13.3.0)(mysql2@3.27.0(@types/node@26.6.13))

  untun@0.2.2: {}

  untyped@2.0.0:
    dependencies:
      citty: 0.1.6
      defu: 6.1.7
      jiti: 2.7.0
      knitwork: 1.3.0
      scule: 1.3.0

  unwasm@0.5.3:
    dependencies:
      exsolve: 1.3.1
      knitwork: 1.3.0
      magic-string: 0.30.21
      mlly: 1.8.2
      pathe: 2.0.3
      pkg-types: 2.4.0

  update-check@1.5.4:
    dependencies:
      registry-auth-token: 3.3.2
      registry-url: 3.1.0

  uqr@0.1.3: {}

  urijs@1.19.11: {}

  urllib@4.9.2:
    dependencies:
      form-data: 4.0.7
      formstream: 1.5.3
      mime-types: 2.1.35
      qs: 6.17.2
      type-fest: 4.41.0
      undici: 7.30.5
      ylru: 2.0.0

  utf8-byte-length@1.0.5: {}

  util-deprecate@1.0.2: {}

  utility@1.18.0:
    dependencies:
      copy-to: 2.0.1
      escape-html: 1.0.3
      mkdirp: 0.5.6
      mz: 2.7.0
      unescape: 1.0.1

  utility@2.5.2:
    dependencies:
      escape-html: 1.0.3
      unescape: 1.0.1
      ylru: 2.0.0

  utils-merge@1.0.1: {}

  validate-npm-package-name@7.0.2: {}

  validator@13.15.26: {}

  validator@13.15.35: {}

  vary@1.1.2: {}

  verdaccio-audit@13.1.4(supports-color@10.2.2):
    dependencies:
      '@verdaccio/config': 8.3.0(supports-color@10.2.2)
      '@verdaccio/core': 8.3.0
      express: 4.22.3(supports-color@10.2.2)
      https-proxy-agent: 5.0.1(supports-color@10.2.2)
      node-fetch: 2.6.7
    transitivePeerDependencies:
      - encoding
      - supports-color

  verdaccio-htpasswd@13.1.3(supports-color@10.2.2):
    dependencies:
      '@verdaccio/core': 8.3.0
      '@verdaccio/file-locking': 13.1.0
      apache-md5: 1.1.8
      bcryptjs: 2.4.3
      debug: 4.4.3(supports-color@10.2.2)
      http-errors: 2.0.1
      unix-crypt-td-js: 1.1.4
    transitivePeerDependencies:
      - supports-color

  verdaccio@6.10.4(bare-buffer@3.7.5)(supports-color@10.2.2)(typanion@3.14.0):
    dependencies:
      '@cypress/request': 4.0.1
      '@verdaccio/auth': 8.1.3(supports-color@10.2.2)
      '@verdaccio/config': 8.3.0(supports-color@10.2.2)
      '@verdaccio/core': 8.3.0
      '@verdaccio/hooks': 8.1.4(supports-color@10.2.2)
      '@verdaccio/loaders': 8.1.3(supports-color@10.2.2)
      '@verdaccio/local-storage-legacy': 11.4.3(supports-color@10.2.2)
      '@verdaccio/logger': 8.1.3(supports-color@10.2.2)
      '@verdaccio/middleware': 8.1.4(supports-color@10.2.2)
      '@verdaccio/package-filter': 13.2.1(supports-color@10.2.2)
      '@verdaccio/search-indexer': 8.1.0(supports-color@10.2.2)
      '@verdaccio/signature': 8.1.3(supports-color@10.2.2)
      '@verdaccio/streams': 10.3.0
      '@verdaccio/tarball': 13.1.3(bare-buffer@3.7.5)(supports-color@10.2.2)
      '@verdaccio/ui-theme': 9.0.0-next-9.31(supports-color@10.2.2)
      '@verdaccio/url': 13.1.3(supports-color@10.2.2)
      JSONStream: 1.3.5
      async: 3.2.6
      clipanion: 4.0.0-rc.4(typanion@3.14.0)
      compression: 1.8.1(supports-color@10.2.2)
      cors: 2.8.6
      debug: 4.4.3(supports-color@10.2.2)
      envinfo: 7.21.0
      express: 4.22.3(supports-color@10.2.2)
      lodash: 4.18.1
      lru-cache: 7.18.3
      mime: 3.0.0
      semver: 7.8.5
      verdaccio-audit: 13.1.4(supports-color@10.2.2)
      verdaccio-htpasswd: 13.1.3(supports-color@10.2.2)
    transitivePeerDependencies:
      - bare-abort-controller
      - bare-buffer
      - encoding
      - react-native-b4a
      - supports-color
      - typanion

  verror@1.10.0:
    dependencies:
      assert-plus: 1.0.0
      core-util-is: 1.0.2
      extsprintf: 1.3.0

  vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4):
    dependencies:
      lightningcss: 1.33.0
      picomatch: 4.0.7
      postcss: 8.5.36
      rolldown: 1.6.0
      tinyglobby: 0.2.17
    optionalDependencies:
      '@types/node': 26.6.13
      esbuild: 0.28.2
      fsevents: 2.3.3
      jiti: 2.7.0
      napi-windows-process-start-time: 0.1.0
      terser: 5.51.4

  vitefu@1.1.4(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)):
    optionalDependencies:
      vite: 8.4.6(@types/node@26.6.13)(esbuild@0.28.2)(jiti@2.7.0)(terser@5.51.4)

  webidl-conversions@3.0.1: {}

  webpack-virtual-modules@0.6.2: {}

  whatwg-encoding@3.1.1:
    dependencies:
      iconv-lite: 0.6.3

  whatwg-mimetype@4.0.0: {}

  whatwg-url@5.0.0:
    dependencies:
      tr46: 0.0.3
      webidl-conversions: 3.0.1

  which-boxed-primitive@1.1.1:
    dependencies:
      is-bigint: 1.1.0
      is-boolean-object: 1.2.2
      is-number-object: 1.1.1
      is-string: 1.1.1
      is-symbol: 1.1.1

  which-collection@1.0.2:
    dependencies:
      is-map: 2.0.3
      is-set: 2.0.3
      is-weakmap: 2.0.2
      is-weakset: 2.0.4

  which-typed-array@1.1.24:
    dependencies:
      available-typed-arrays: 1.0.7
      call-bind: 1.0.9
      call-bound: 1.0.4
      for-each: 0.3.5
      get-proto: 1.0.1
      gopd: 1.2.0
      has-tostringtag: 1.0.2

  which@2.0.2:
    dependencies:
      isexe: 2.0.0

  widest-line@4.0.1:
    dependencies:
      string-width: 5.1.2

  wordwrap@1.0.0: {}

  worker-factory@7.0.51:
    dependencies:
      '@babel/runtime': 7.29.22
      fast-unique-numbers: 9.0.27
      tslib: 2.9.1

  worker-timers-broker@8.0.19:
    dependencies:
      '@babel/runtime': 7.29.22
      broker-factory: 3.1.16
      fast-unique-numbers: 9.0.27
      tslib: 2.9.1
      worker-timers-worker: 9.0.16

  worker-timers-worker@9.0.16:
    dependencies:
      '@babel/runtime': 7.29.22
      tslib: 2.9.1
      worker-factory: 7.0.51

  worker-timers@8.0.36:
    dependencies:
      '@babel/runtime': 7.29.22
      tslib: 2.9.1
      worker-timers-broker: 8.0.19
      worker-timers-worker: 9.0.16

  wrap-ansi@7.0.0:
    dependencies:
      ansi-styles: 4.3.0
      string-width: 4.2.3
      strip-ansi: 6.0.1

  wrap-ansi@8.1.0:
    dependencies:
      ansi-styles: 6.2.3
      string-width: 5.1.2
      strip-ansi: 7.2.0

  wrap-ansi@9.0.2:
    dependencies:
      ansi-styles: 6.2.3
      string-width: 7.2.0
      strip-ansi: 7.2.0

  wrappy@1.0.2: {}

  ws@7.5.14: {}

  ws@8.23.4: {}

  wsl-utils@1.0.1:
    dependencies:
      is-wsl: 3.1.1
      powershell-utils: 0.2.1

  xml2js@0.6.2:
    dependencies:
      sax: 2.0.3
      xmlbuilder: 11.0.1

  xmlbuilder@11.0.1: {}

  xss@1.0.17:
    dependencies:
      commander: 2.20.3
      cssfilter: 0.0.10

  xtend@4.0.2: {}

  y18n@5.0.8: {}

  yallist@2.1.2: {}

  yallist@5.0.0: {}

  yargs-parser@21.1.1: {}

  yargs-parser@22.0.1: {}

  yargs@17.7.3:
    dependencies:
      cliui: 8.0.1
      escalade: 3.2.0
      get-caller-file: 2.0.5
      require-directory: 2.1.1
      string-width: 4.2.3
      y18n: 5.0.8
      yargs-parser: 21.1.1

  yargs@18.2.1:
    dependencies:
      cliui: 9.0.1
      escalade: 3.2.0
      get-caller-file: 2.0.5
      string-width: 8.3.0
      y18n: 5.0.8
      yargs-parser: 22.0.1

  ylru@2.0.0: {}

  youch-core@0.3.3:
    dependencies:
      '@poppinss/exception': 1.2.3
      error-stack-parser-es: 1.0.5

  youch@4.1.1:
    dependencies:
      '@poppinss/colors': 4.1.6
      '@poppinss/dumper': 0.7.0
      '@speed-highlight/core': 1.2.24
      cookie-es: 3.1.1
      youch-core: 0.3.3

  zimmerframe@1.1.5: {}

  zip-stream@7.0.5:
    dependencies:
      compress-commons: 7.0.1
      normalize-path: 3.0.0
      readable-stream: 4.8.0

  zod-to-json-schema@3.25.2(zod@4.7.3):
    dependencies:
      zod: 4.7.3

  zod@3.25.76: {}

  zod@4.7.3: {}
