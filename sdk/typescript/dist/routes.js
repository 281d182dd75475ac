// `make sdk` writes this file from openapi.yaml. Do not edit it.
import { Listing } from "./listing.js";
const part = encodeURIComponent;
export class Routes {
    /** @internal */
    transport;
    /** Become a guest, or sign in one of your app's accounts */
    createPlayer(body) {
        return this.transport.send({ method: "POST", path: "/v1/players", body });
    }
    /** Find players by name or `external_id` */
    searchPlayers(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/players", query });
    }
    /** Sign in on a new phone with a code from the old one */
    redeemTransferCode(body) {
        return this.transport.send({ method: "POST", path: "/v1/transfers", body });
    }
    /** Report a player's name to the operator */
    reportName(playerId) {
        return this.transport.send({
            method: "POST",
            path: `/v1/players/${part(playerId)}/name-reports`,
        });
    }
    /** Create a table */
    createTable(body, idempotencyKey) {
        return this.transport.send({
            method: "POST",
            path: "/v1/tables",
            body,
            key: idempotencyKey ?? true,
        });
    }
    /** The lobby, or support's search */
    listTables(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/tables", query });
    }
    /** Read an invitation */
    getRoom(code) {
        return this.transport.send({ method: "GET", path: `/v1/room-codes/${part(code)}` });
    }
    /** Join by room code */
    joinByCode(body) {
        return this.transport.send({ method: "POST", path: "/v1/tables/join", body });
    }
    /** Join without a code */
    joinTable(tableId, body) {
        return this.transport.send({ method: "POST", path: `/v1/tables/${part(tableId)}/join`, body });
    }
    /** Start a waiting table */
    startTable(tableId, body) {
        return this.transport.send({ method: "POST", path: `/v1/tables/${part(tableId)}/start`, body });
    }
    /** Read a table */
    getTable(tableId, query) {
        return this.transport.send({ method: "GET", path: `/v1/tables/${part(tableId)}`, query });
    }
    /** Leave a table, or decline its invitation */
    leaveTable(tableId) {
        return this.transport.send({ method: "POST", path: `/v1/tables/${part(tableId)}/leave` });
    }
    /** Stop a table */
    stopTable(tableId) {
        return this.transport.send({ method: "POST", path: `/v1/tables/${part(tableId)}/stop` });
    }
    /** Play again */
    rematch(tableId) {
        return this.transport.send({ method: "POST", path: `/v1/tables/${part(tableId)}/rematch` });
    }
    /** Play a tile */
    playMove(tableId, body) {
        return this.transport.send({ method: "POST", path: `/v1/tables/${part(tableId)}/moves`, body });
    }
    /** Read the log, or wait for more of it */
    listEvents(tableId, query) {
        return new Listing(this.transport, {
            method: "GET",
            path: `/v1/tables/${part(tableId)}/events`,
            query,
        });
    }
    /** Your profile */
    getMe() {
        return this.transport.send({ method: "GET", path: "/v1/me" });
    }
    /** Change your name */
    changeMe(body) {
        return this.transport.send({ method: "PATCH", path: "/v1/me", body });
    }
    /** Erase yourself */
    eraseMe() {
        return this.transport.send({ method: "DELETE", path: "/v1/me" });
    }
    /** The tables that you made or sat at, newest first */
    listMyTables(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/me/tables", query });
    }
    /** Your finished matches, newest first */
    listMyMatches(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/me/matches", query });
    }
    /** The tables where it is your turn, the most urgent first */
    listMyTurns(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/me/turns", query });
    }
    /** The tables that hold a seat for you, newest first */
    listMyInvitations(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/me/invitations", query });
    }
    /** Your matches, wins, awards and rating in each rule set */
    getMyStats(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/me/stats", query });
    }
    /** Revoke tokens */
    revokeMyTokens(query) {
        return this.transport.send({ method: "DELETE", path: "/v1/me/tokens", query });
    }
    /** Get a code that moves you to a new phone */
    createTransferCode() {
        return this.transport.send({ method: "POST", path: "/v1/me/transfer-codes" });
    }
    /** The players whom you have blocked */
    listMyBlocks(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/me/blocks", query });
    }
    /** Block a player */
    blockPlayer(playerId) {
        return this.transport.send({ method: "PUT", path: `/v1/me/blocks/${part(playerId)}` });
    }
    /** Unblock a player */
    unblockPlayer(playerId) {
        return this.transport.send({ method: "DELETE", path: `/v1/me/blocks/${part(playerId)}` });
    }
    /** Ask for opponents */
    createTicket(body, idempotencyKey) {
        return this.transport.send({
            method: "POST",
            path: "/v1/matchmaking",
            body,
            key: idempotencyKey ?? true,
        });
    }
    /** Ask after a ticket, which keeps it alive */
    getTicket(ticketId, query) {
        return this.transport.send({ method: "GET", path: `/v1/matchmaking/${part(ticketId)}`, query });
    }
    /** Cancel a ticket */
    cancelTicket(ticketId) {
        return this.transport.send({ method: "DELETE", path: `/v1/matchmaking/${part(ticketId)}` });
    }
    /** Players by rating */
    getLeaderboard(ruleset, query) {
        return new Listing(this.transport, {
            method: "GET",
            path: `/v1/leaderboards/${part(ruleset)}`,
            query,
        });
    }
    /** Your level in each rule set */
    getCareer(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/career", query });
    }
    /** Play your next career match */
    createCareerTable(ruleset, body, idempotencyKey) {
        return this.transport.send({
            method: "POST",
            path: `/v1/career/${part(ruleset)}/tables`,
            body,
            key: idempotencyKey ?? true,
        });
    }
    /** Begin the tutorial */
    beginTutorial(idempotencyKey) {
        return this.transport.send({
            method: "POST",
            path: "/v1/tutorials",
            key: idempotencyKey ?? true,
        });
    }
    /** Read or resume a tutorial */
    getTutorial(tutorialId) {
        return this.transport.send({ method: "GET", path: `/v1/tutorials/${part(tutorialId)}` });
    }
    /** Go on from a step that asks for no move */
    advanceTutorial(tutorialId, body) {
        return this.transport.send({
            method: "POST",
            path: `/v1/tutorials/${part(tutorialId)}/advance`,
            body,
        });
    }
    /** Make a bot */
    createBot(body) {
        return this.transport.send({ method: "POST", path: "/v1/bots", body, once: true });
    }
    /** The bots that you made */
    listBots(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/bots", query });
    }
    /** A bot, for its maker, itself or the operator */
    getBot(botId) {
        return this.transport.send({ method: "GET", path: `/v1/bots/${part(botId)}` });
    }
    /** Change a bot that you made */
    changeBot(botId, body) {
        return this.transport.send({ method: "PATCH", path: `/v1/bots/${part(botId)}`, body });
    }
    /** Erase a bot */
    deleteBot(botId) {
        return this.transport.send({ method: "DELETE", path: `/v1/bots/${part(botId)}` });
    }
    /** Replace the token and the secret of a bot that you made */
    renewBotCredentials(botId) {
        return this.transport.send({ method: "POST", path: `/v1/bots/${part(botId)}/credentials` });
    }
    /** How the last 1,000 calls to a push bot went */
    listBotCalls(botId, query) {
        return new Listing(this.transport, {
            method: "GET",
            path: `/v1/bots/${part(botId)}/calls`,
            query,
        });
    }
    /** Export the log */
    exportLog(tableId) {
        return this.transport.send({ method: "GET", path: `/v1/tables/${part(tableId)}/export` });
    }
    /** The ended hands' results */
    listHands(tableId, query) {
        return new Listing(this.transport, {
            method: "GET",
            path: `/v1/tables/${part(tableId)}/hands`,
            query,
        });
    }
    /** An ended hand laid open */
    getHand(tableId, hand) {
        return this.transport.send({
            method: "GET",
            path: `/v1/tables/${part(tableId)}/hands/${part(hand)}`,
        });
    }
    /** A table, summed up for support */
    getSummary(tableId) {
        return this.transport.send({ method: "GET", path: `/v1/tables/${part(tableId)}/summary` });
    }
    /** Share a table */
    createShare(tableId, body) {
        return this.transport.send({
            method: "POST",
            path: `/v1/tables/${part(tableId)}/shares`,
            body,
        });
    }
    /** Your shares of a table */
    listShares(tableId, query) {
        return new Listing(this.transport, {
            method: "GET",
            path: `/v1/tables/${part(tableId)}/shares`,
            query,
        });
    }
    /** Revoke a share */
    revokeShare(tableId, shareId) {
        return this.transport.send({
            method: "DELETE",
            path: `/v1/tables/${part(tableId)}/shares/${part(shareId)}`,
        });
    }
    /** Dispute an ended hand */
    openDispute(tableId, body, idempotencyKey) {
        return this.transport.send({
            method: "POST",
            path: `/v1/tables/${part(tableId)}/disputes`,
            body,
            key: idempotencyKey ?? true,
        });
    }
    /** Your disputes, or support's queue */
    listDisputes(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/disputes", query });
    }
    /** Read a dispute */
    getDispute(disputeId) {
        return this.transport.send({ method: "GET", path: `/v1/disputes/${part(disputeId)}` });
    }
    /** Resolve a dispute */
    resolveDispute(disputeId, body) {
        return this.transport.send({
            method: "POST",
            path: `/v1/disputes/${part(disputeId)}/resolution`,
            body,
        });
    }
    /** A player's deals beside chance */
    getFairness(playerId, query) {
        return this.transport.send({
            method: "GET",
            path: `/v1/players/${part(playerId)}/fairness`,
            query,
        });
    }
    /** An ended hand, judged */
    getReview(tableId, hand, query) {
        return this.transport.send({
            method: "GET",
            path: `/v1/tables/${part(tableId)}/hands/${part(hand)}/review`,
            query,
        });
    }
    /** Your legal moves, best first */
    getHint(tableId, body) {
        return this.transport.send({ method: "POST", path: `/v1/tables/${part(tableId)}/hints`, body });
    }
    /** A player's usual partners */
    listPartners(playerId, query) {
        return new Listing(this.transport, {
            method: "GET",
            path: `/v1/players/${part(playerId)}/partners`,
            query,
        });
    }
    /** Does this pair play as if they saw each other's tiles? */
    getCollusion(playerId, query) {
        return this.transport.send({
            method: "GET",
            path: `/v1/players/${part(playerId)}/collusion`,
            query,
        });
    }
    /** A player's finished matches, newest first */
    listPlayerMatches(playerId, query) {
        return new Listing(this.transport, {
            method: "GET",
            path: `/v1/players/${part(playerId)}/matches`,
            query,
        });
    }
    /** Report a player's conduct */
    reportPlayer(playerId, body) {
        return this.transport.send({
            method: "POST",
            path: `/v1/players/${part(playerId)}/reports`,
            body,
        });
    }
    /** Support's queue of conduct reports */
    listReports(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/reports", query });
    }
    /** Read a conduct report */
    getReport(conductReportId) {
        return this.transport.send({ method: "GET", path: `/v1/reports/${part(conductReportId)}` });
    }
    /** Resolve a conduct report */
    resolveReport(conductReportId, body) {
        return this.transport.send({
            method: "POST",
            path: `/v1/reports/${part(conductReportId)}/resolution`,
            body,
        });
    }
    /** Void an ended match */
    voidTable(tableId, body) {
        return this.transport.send({ method: "POST", path: `/v1/tables/${part(tableId)}/void`, body });
    }
    /** A player's profile */
    getPlayer(playerId) {
        return this.transport.send({ method: "GET", path: `/v1/players/${part(playerId)}` });
    }
    /** Rename, link, ban or unban a player */
    changePlayer(playerId, body) {
        return this.transport.send({ method: "PATCH", path: `/v1/players/${part(playerId)}`, body });
    }
    /** Erase a player */
    erasePlayer(playerId) {
        return this.transport.send({ method: "DELETE", path: `/v1/players/${part(playerId)}` });
    }
    /** Revoke all of a player's tokens */
    revokePlayerTokens(playerId) {
        return this.transport.send({ method: "DELETE", path: `/v1/players/${part(playerId)}/tokens` });
    }
    /** The names that players have reported */
    listNameReports(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/name-reports", query });
    }
    /** Dismiss a report that you have dealt with */
    dismissNameReport(reportId) {
        return this.transport.send({ method: "DELETE", path: `/v1/name-reports/${part(reportId)}` });
    }
    /** Make a named key */
    createStaffKey(body) {
        return this.transport.send({ method: "POST", path: "/v1/staff-keys", body, once: true });
    }
    /** The named keys, revoked ones too */
    listStaffKeys(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/staff-keys", query });
    }
    /** Revoke a named key */
    revokeStaffKey(staffKeyId) {
        return this.transport.send({ method: "DELETE", path: `/v1/staff-keys/${part(staffKeyId)}` });
    }
    /** Who did what to whom, and when */
    listStaffActions(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/staff-actions", query });
    }
    /** Add a webhook */
    createWebhook(body) {
        return this.transport.send({ method: "POST", path: "/v1/webhooks", body, once: true });
    }
    /** The webhooks */
    listWebhooks(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/webhooks", query });
    }
    /** Delete a webhook, and what it has not yet been sent */
    deleteWebhook(webhookId) {
        return this.transport.send({ method: "DELETE", path: `/v1/webhooks/${part(webhookId)}` });
    }
    /** Deliveries that have failed */
    listWebhookFailures(webhookId, query) {
        return new Listing(this.transport, {
            method: "GET",
            path: `/v1/webhooks/${part(webhookId)}/failures`,
            query,
        });
    }
    /** The process lives */
    checkAlive() {
        return this.transport.send({ method: "GET", path: "/healthz" });
    }
    /** The database is migrated and answers */
    checkReady() {
        return this.transport.send({ method: "GET", path: "/readyz" });
    }
    /** The public keys that sign events */
    listKeys() {
        return this.transport.send({ method: "GET", path: "/v1/keys" });
    }
    /** The games, with their seats, options and defaults */
    listRulesets(query) {
        return new Listing(this.transport, { method: "GET", path: "/v1/rulesets", query });
    }
}
