const { HOST, PORT, work } = require('../../services/work.js')

module.exports = {
  uiHost: HOST,
  uiPort: PORT,
  flowFile: `${__dirname}/flows.json`,
  credentialSecret: false,
  telemetry: { enabled: false, updateNotification: false },
  functionGlobalContext: { work },
}
