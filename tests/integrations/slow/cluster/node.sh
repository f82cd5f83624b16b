#!/bin/sh
# Starts the test cluster, inside its namespaces. It begins in the folder of the programs, and $1 is that
# of its settings and logs. When it ends, the kernel removes all that it made.
set -eu
mount --make-rshared /
for folder in /run /var/lib /var/log; do mount -t tmpfs -o mode=755 tmpfs $folder; done
mkdir /run/programs /run/network
mount --no-canonicalize --bind . /run/programs
export PATH=/run/programs/bin:/usr/sbin:/usr/bin:/sbin:/bin KUBECONFIG=admin.json HOME=/run
cd "$1"
cp network.conflist /run/network
busybox hostname node
busybox ip link set lo up
busybox ip address add 10.200.0.1/32 dev lo # A node's address cannot be a loopback one.

start() { "$@" >"$1.log" 2>&1 & }
await() { until "$@" >>waiting.log 2>&1; do sleep 0.2; done; }

start etcd --data-dir /var/lib/etcd
start containerd --config containerd.toml
start kube-apiserver --etcd-servers http://127.0.0.1:2379 --bind-address 127.0.0.1 --advertise-address 10.200.0.1 \
  --tls-cert-file keys/api.crt --tls-private-key-file keys/api.key --token-auth-file tokens.csv \
  --authorization-mode RBAC --service-cluster-ip-range 10.201.0.0/24 --service-account-issuer test \
  --service-account-key-file keys/api.crt --service-account-signing-key-file keys/api.key \
  --kubelet-preferred-address-types InternalIP
await ctr version
for image in *.tar; do ctr --namespace k8s.io images import --snapshotter native "$image" >>waiting.log; done
await kubectl get --raw /readyz
start kube-scheduler --kubeconfig admin.json --leader-elect=false --secure-port 0
start kube-controller-manager --kubeconfig admin.json --leader-elect=false --secure-port 0 --root-ca-file keys/ca.crt \
  --controllers job,garbagecollector,ttl-after-finished,nodelifecycle,serviceaccount,root-ca-cert-publisher
start kubelet --kubeconfig admin.json --config kubelet.yaml --node-ip 10.200.0.1
await kubectl wait --for condition=Ready node/node
touch ready
wait
