from typing import Any

from doublesix_api_spec.shapes import ListQuery
from doublesix_api_spec.webhooks import (
    FailedDeliveryListSchema,
    NewWebhookSchema,
    WebhookListSchema,
    WebhookWithSecretSchema,
)
from doublesix_service.db.pages import Listing
from doublesix_service.http.context import paging, services
from doublesix_service.http.routing import Routes, Token

routes = Routes("webhooks", "Calls to your own server, set with the operator key.", Token.OPERATOR)


@routes.route("POST /v1/webhooks", WebhookWithSecretSchema, status=201, body=NewWebhookSchema)
def create_webhook(body: dict[str, Any]) -> dict[str, Any]:
    """Add a webhook

    It is sent a `Notice` or a `TournamentNotice`, signed as Standard Webhooks, at least once and in
    no fixed order. Answer 2xx within 10 s. 410 disables it. Anything else is tried again for a day,
    with backoff, and no sooner than its `Retry-After`.
    """
    return services().webhooks.create(body["url"], body["types"], body.get("only_when_away", False))


@routes.route("GET /v1/webhooks", WebhookListSchema, query=ListQuery)
def list_webhooks(query: dict[str, Any]) -> Listing:
    """The webhooks"""
    return services().webhooks.listed(paging(query))


@routes.route("DELETE /v1/webhooks/<webhook_id>", None, status=204)
def delete_webhook(webhook_id: str) -> None:
    """Delete a webhook, and what it has not yet been sent"""
    services().webhooks.delete(webhook_id)


@routes.route("GET /v1/webhooks/<webhook_id>/failures", FailedDeliveryListSchema, query=ListQuery)
def list_webhook_failures(webhook_id: str, query: dict[str, Any]) -> Listing:
    """Deliveries that have failed

    Those still being tried, and for 30 days those given up.
    """
    return services().webhooks.failures(webhook_id, paging(query))
