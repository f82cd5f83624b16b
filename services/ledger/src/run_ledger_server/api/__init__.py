"""The gRPC services: translate, authorise, call, translate back."""
